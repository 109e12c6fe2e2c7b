"""What an edit of a list or of the bans has done, and how its words were read."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.core.reply import Attachment, Button, Reply, Style, as_many_as_fit
from bot.core.wording import Wording
from bot.features.lists.clues import blanked
from bot.features.lists.history import Version
from bot.features.lists.options import Action
from bot.features.lists.planning import Edit, Remarks, Some
from bot.features.lists.reading.alternatives import Alternative
from bot.features.lists.reading.cells import MAX_CLUE
from bot.features.lists.reading.reader import Account
from bot.features.lists.reading.ways import EVERY_SHEET, Layout, Separator
from bot.features.lists.sheets import csv_file

_LIST_ROOM = 200
_LEFT_OUT_ROOM = 800  # for all the words that were left out, so that a reply fits a plain message
_ALWAYS_SHOWN = 6  # more remarks than this may not fit, so they also come in a file
_MOST_QUOTED, _QUOTE_LENGTH = 60, 45
_MAX_ACCOUNTS = 3
_WORD_LENGTH, _CLUE_LENGTH = 40, 70


class Control(StrEnum):
    UNDO = "list-undo"
    DETAILS = "list-details"
    OFFER_READINGS = "list-readings"
    READ_AGAIN = "list-reading"


@dataclass(frozen=True, slots=True)
class Outcome:
    action: Action
    name: str  # of the list
    edit: Edit
    other_lists: Sequence[str]

    def summary(self, t: Wording) -> Reply:
        """The reply with counts alone, for a channel that must not see the words."""
        lines = [t(f"words-done.{self.action}", count=self.edit.done.count), *self._advice(t)]
        lines += [line for line, _ in self._left_out(t)]
        if self.edit.remarks.refusals:
            lines.append(t("words-refused", count=self.edit.remarks.refusals))
        return Reply("\n".join([*lines, t("words-see-details")]), t("words-title"))

    def details(self, t: Wording, *, is_public: bool) -> Reply:
        edit, remarks, left_out = self.edit, self.edit.remarks, self._left_out(t)
        shown = [_entry(word, clue, t) for word, clue in edit.first_entries]
        if edit.done.first:
            shown.append(some(list(map(t.masked, edit.done.first)), t, _LIST_ROOM, edit.done.count))
        lines = [t(f"words-done.{self.action}", count=edit.done.count)]
        lines += [f"||{line}||" if is_public else line for line in shown]
        lines += self._advice(t)

        room = _LEFT_OUT_ROOM // (len(left_out) + len(remarks.refused) + 1)
        for line, words in left_out:
            quoted = _quoted(words, t, room)
            lines.append(
                f"{line} ||{quoted}||" if is_public and quoted else f"{line} {quoted}".strip()
            )
        if remarks.refusals:
            lines.append(t("words-refused", count=remarks.refusals))
        for why, texts in remarks.refused.items():
            lines.append(f"{_quoted(texts, t, room)} · {_reason(why, remarks, t)}")
        lines += [_account(account, t, room) for account in remarks.accounts[:_MAX_ACCOUNTS]]
        if len(remarks.accounts) > _MAX_ACCOUNTS:
            lines.append(t.and_more(len(remarks.accounts) - _MAX_ACCOUNTS))
        return Reply("\n".join(lines), t("words-title"), files=_remarks_file(remarks, t))

    def _advice(self, t: Wording) -> list[str]:
        lines, edit, remarks, name = [], self.edit, self.edit.remarks, t.masked(self.name)
        if edit.is_creation:
            lines.append(t("words-created", name=name))
        if edit.is_creation and self.other_lists:
            names = [f"`{t.masked(each)}`" for each in self.other_lists]
            others = some(names, t, _LIST_ROOM, len(names))
            lines.append(t("words-other-lists", others=others, name=t.masked(self.other_lists[0])))
        if self.action == Action.ADD and edit.done.count:
            lines.append(t("words-play-it", name=name))
        if self.action == Action.BAN:
            if edit.done.count > 1 and remarks.accounts[0].layout == Layout.SPACES:
                lines.append(t("bans-phrase-hint"))
            # This is always said, since saying it only sometimes would betray the day's word.
            lines.append(t("bans-spare-challenge"))
        counts = {
            "words-added-banned": edit.banned,
            "words-phrases": 0 if self.action == Action.REMOVE else remarks.phrases,
            "words-clues-shortened": remarks.shortened if self.action == Action.ADD else 0,
        }
        return lines + [
            t(key, count=count, most=MAX_CLUE) for key, count in counts.items() if count
        ]

    def _left_out(self, t: Wording) -> list[tuple[str, Some]]:
        """All that was not simply taken or refused: a line for each kind, and what it is about."""
        edit = self.edit
        kinds = {
            **{f"words-odd.{kind}": texts for kind, texts in edit.remarks.odd.items()},
            "words-updated": edit.updated,
            f"words-unchanged.{self.action}": edit.unchanged,
            "words-repeated": edit.remarks.repeated,
            "words-ambiguous": edit.ambiguous,
        }
        name = t.masked(self.name)
        return [(t(key, count=it.count, name=name), it) for key, it in kinds.items() if it.count]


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


def _quoted(words: Some, t: Wording, room: int) -> str:
    quotes = [t.quoted(word, _QUOTE_LENGTH) for word in words.first[:_MOST_QUOTED]]
    return some(quotes, t, max(room, 70), words.count) if quotes else ""


def _reason(why: str, remarks: Remarks, t: Wording) -> str:
    return t(why, shortest=remarks.lengths[0], longest=remarks.lengths[-1])


def _remarks_file(remarks: Remarks, t: Wording) -> list[Attachment]:
    kinds = {t(f"words-odd-reason.{kind}"): texts for kind, texts in remarks.odd.items()}
    kinds |= {_reason(why, remarks, t): texts for why, texts in remarks.refused.items()}
    rows = [(t.masked(text, 120), why) for why, texts in kinds.items() for text in texts.first]
    if len(rows) <= _ALWAYS_SHOWN:
        return []
    name, heading = t("words-remarks-file"), t("words-remarks-file.heading").split(";")
    return [Attachment(f"{name}.csv", csv_file([heading, *rows]))]


def _account(account: Account, t: Wording, room: int) -> str:
    parts = _columns(account, t)
    if account.heading:
        parts.append(t("words-read-heading", quote=_quoted(Some.of(account.heading), t, room)))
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
        is_mark = len(way.separator) == 1 and way.separator.strip()
        name = "mark" if is_mark else Separator(way.separator).name.lower()
        parts = [t(f"words-separator.{name}", mark=way.separator)]
    if way.sheet == EVERY_SHEET:
        parts = [t("words-way.every-sheet")]
    if way.is_side_by_side:
        parts = [t("words-way.side-by-side")]
    if way.joins_slashes:
        parts.append(t("words-way.joins-slashes"))
    if way.encoding:
        parts.append(t(f"words-encoding.{way.encoding}"))
    if way.has_heading is not None:
        parts.append(t("words-heading.dropped" if way.has_heading else "words-heading.kept"))
    return ", ".join(parts)
