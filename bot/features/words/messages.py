"""What an edit of a list or of the bans has done, and how its words were read."""

from collections.abc import Sequence
from enum import StrEnum

from bot.core.reply import Attachment, Button, Reply, Style, as_many_as_fit
from bot.core.wording import Wording
from bot.features.words.clues import blanked
from bot.features.words.edits import Edit, Some
from bot.features.words.history import Version
from bot.features.words.options import Action
from bot.features.words.reading.alternatives import Alternative
from bot.features.words.reading.cells import MAX_CLUE
from bot.features.words.reading.reader import Account, Reading
from bot.features.words.reading.ways import Layout, Separator
from bot.features.words.sheets import sheet

_LIST_ROOM = 200
# The room for all the words that were left out, so that a reply fits a plain message.
_LEFT_OUT_ROOM = 700
_ALWAYS_SHOWN = 6  # more refused words than this may not fit, so they also come in a file
_MAX_ACCOUNTS = 3
_WORD_LENGTH, _CLUE_LENGTH = 40, 70


class Control(StrEnum):
    UNDO = "list-undo"
    DETAILS = "list-details"
    OFFER_READINGS = "list-readings"
    READ_AGAIN = "list-reading"


def edit_summary(action: Action, name: str, edit: Edit, t: Wording) -> Reply:
    """An edit's reply with counts alone, for a channel that must not see the words."""
    lines = [t(f"words-done.{action}", count=edit.done.count), *_advice(action, name, edit, t)]
    named = _named(action, edit).items()
    lines += [t(key, count=words.count, name=t.masked(name)) for key, words in named]
    if edit.reading.refusals:
        lines.append(t("words-refused", count=edit.reading.refusals))
    return Reply("\n".join([*lines, t("words-see-details")]))


def edit_details(action: Action, name: str, edit: Edit, t: Wording, *, is_public: bool) -> Reply:
    reading, named = edit.reading, _named(action, edit)
    shown = [_entry(word, clue, t) for word, clue in edit.first_entries]
    if edit.done.first:
        shown.append(some(list(map(t.masked, edit.done.first)), t, _LIST_ROOM, edit.done.count))
    lines = [t(f"words-done.{action}", count=edit.done.count)]
    lines += [f"||{line}||" if is_public else line for line in shown]
    lines += _advice(action, name, edit, t)

    reasons = _reasons(reading, t)
    room = _LEFT_OUT_ROOM // (len(named) + len(reasons) + 1)
    for key, words in named.items():
        said, quoted = t(key, count=words.count, name=t.masked(name)), _quoted(words, t, room)
        lines.append(f"{said} ||{quoted}||" if is_public and quoted else f"{said} {quoted}".strip())
    if reading.refusals:
        lines.append(t("words-refused", count=reading.refusals))
    for key, reason in reasons.items():
        texts = [text for text, why in reading.refused.items() if why == key]
        lines.append(f"{_quoted(Some.of(texts), t, room)} · {reason}")
    lines += [_account(account, t, room) for account in reading.accounts[:_MAX_ACCOUNTS]]
    if len(reading.accounts) > _MAX_ACCOUNTS:
        lines.append(t.and_more(len(reading.accounts) - _MAX_ACCOUNTS))
    return Reply("\n".join(lines), files=_refused_file(reading, t))


def edit_buttons(
    action: Action, request_id: int, version: Version | None, t: Wording, *, has_details: bool
) -> list[Button]:
    buttons = []
    if has_details:
        buttons.append(Button(t("words-details"), "🔒", Control.DETAILS, request_id, Style.MAIN))
    if action == Action.ADD:
        buttons.append(Button(t("words-read-again"), "🔀", Control.OFFER_READINGS, request_id))
    if version:
        argument = f"{version.list_id} {version.edit_id}"
        buttons.append(Button(t("words-undo"), "↩️", Control.UNDO, argument, Style.BAD))
    return buttons


def readings_menu(found: Sequence[Alternative], request_id: int, t: Wording) -> Reply:
    if not found:
        return Reply(t("words-no-other-reading"))
    lines, buttons = [t("words-pick-reading")], []
    for number, each in enumerate(found, 1):
        lines += ["", f"**{number}** · {_way(each, t)}"]
        lines += [_entry(word, clue, t) for word, clue in each.entries]
        argument = f"{request_id} {number}"
        buttons.append(Button(str(number), None, Control.READ_AGAIN, argument, Style.MAIN))
    return Reply("\n".join(lines), controls=buttons)


def some(items: Sequence[str], t: Wording, room: int, out_of: int) -> str:
    return ", ".join(as_many_as_fit(items, room, t.and_more, out_of - len(items)))


def _entry(word: str, clue: str, t: Wording) -> str:
    """A word and its clue, as they will be played."""
    shown = t.masked(word, _WORD_LENGTH)
    return f"{shown} → {t.escaped(blanked(clue, word), _CLUE_LENGTH)}" if clue else shown


def _advice(action: Action, name: str, edit: Edit, t: Wording) -> list[str]:
    lines, reading = [], edit.reading
    if action == Action.ADD and edit.done.count:
        lines.append(t("words-play-it", name=t.masked(name)))
    if action == Action.BAN:
        if edit.done.count > 1 and reading.accounts[0].layout == Layout.SPACES:
            lines.append(t("bans-phrase-hint"))
        # This is always said, since saying it only sometimes would betray the day's word.
        lines.append(t("bans-spare-challenge"))
    counts = {
        "words-added-banned": edit.banned,
        "words-phrases": reading.phrases if action == Action.ADD else 0,
        "words-clues-shortened": reading.shortened,
    }
    return lines + [t(key, count=count, most=MAX_CLUE) for key, count in counts.items() if count]


def _named(action: Action, edit: Edit) -> dict[str, Some]:
    """The words that were neither added nor refused, by the key of the message that names them."""
    kinds = {
        "words-updated": edit.updated,
        f"words-unchanged.{action}": edit.unchanged,
        "words-repeated": edit.repeated,
        "words-ambiguous": edit.ambiguous,
    }
    return {key: words for key, words in kinds.items() if words.count}


def _quoted(words: Some, t: Wording, room: int) -> str:
    quotes = [t.quoted(word, 30) for word in words.first]
    return some(quotes, t, max(room, 60), words.count) if quotes else ""


def _reasons(reading: Reading, t: Wording) -> dict[str, str]:
    shortest, longest = reading.lengths[0], reading.lengths[-1]
    return {key: t(key, shortest=shortest, longest=longest) for key in reading.refused.values()}


def _refused_file(reading: Reading, t: Wording) -> list[Attachment]:
    if len(reading.refused) <= _ALWAYS_SHOWN:
        return []
    reasons = _reasons(reading, t)
    rows = [(t.masked(text, 100), reasons[why]) for text, why in reading.refused.items()]
    return [Attachment("refused.csv", sheet(t("words-refused-heading").split(";"), rows))]


def _account(account: Account, t: Wording, room: int) -> str:
    parts = _columns(account, t)
    if account.other_columns:
        parts.append(t("words-read-others", count=account.other_columns))
    if account.skipped:
        parts.append(t("words-read-heading", quote=_quoted(Some.of(account.skipped), t, room)))
    source = t.quoted(account.source, 25) if account.source else t("words-typed")
    return t("words-account", source=source, how=", ".join(parts))


def _columns(account: Account, t: Wording) -> list[str]:
    parts = [t("words-read-sheet", quote=t.quoted(account.sheet, 25))] if account.sheet else []
    if account.words_column:
        parts.append(t("words-read-column", column=account.words_column))
    else:
        parts.append(t(f"words-read.{account.layout}"))
    if account.clues_column:
        parts.append(t("words-read-clues", column=account.clues_column))
    return parts


def _way(alternative: Alternative, t: Wording) -> str:
    way, parts = alternative.way, _columns(alternative.account, t)
    if way.separator and not way.words:
        is_mark = way.separator.strip()
        name = "mark" if is_mark else Separator(way.separator).name.lower()
        parts = [t(f"words-separator.{name}", mark=way.separator)]
    if way.encoding:
        parts.append(t(f"words-encoding.{way.encoding}"))
    if way.has_heading is not None:
        parts.append(t("words-heading.dropped" if way.has_heading else "words-heading.kept"))
    return ", ".join(parts)
