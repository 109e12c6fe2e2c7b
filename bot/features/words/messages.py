"""What an edit of a list or of the bans has done, and how its words were read."""

from collections.abc import Sequence

from bot.core.reply import Attachment, Reply, as_many_as_fit
from bot.core.spelling import MIN_LETTERS
from bot.core.wording import Wording
from bot.features.words.changes import Edit
from bot.features.words.options import Action, WordsOptions
from bot.features.words.reading.cells import MAX_CLUE
from bot.features.words.reading.reader import Account, Reading
from bot.features.words.reading.tables import Layout
from bot.features.words.sheets import sheet

_LIST_ROOM = 200  # every part of a report still fits a plain message
_ALWAYS_SHOWN = 6  # refused words; more may not all fit, so they come in a file too
_MAX_ACCOUNTS = 4


def edit_report(
    options: WordsOptions, change: Edit, shown: Sequence[str], longest: int, t: Wording
) -> Reply:
    action, reading = options.action, change.reading
    lines = [t(f"words-done.{action}", count=change.count)]
    if shown:
        lines.append(f"||{some(list(map(t.masked, shown)), t, hidden=change.count - len(shown))}||")
    if change.count and action == Action.ADD:
        lines.append(t("words-play-it", name=t.masked(options.list_name)))
    if action == Action.BAN and change.count > 1 and reading.accounts[0].layout == Layout.SPACES:
        lines.append(t("bans-phrase-hint"))
    if action == Action.BAN:  # always, or it would tell that one of them is the day's word
        lines.append(t("bans-spare-challenge"))
    counts = {
        f"words-unchanged.{action}": change.unchanged,
        "words-added-banned": change.banned,
        "words-clues-changed": change.clues_changed,
        "words-phrases": reading.phrases,
        "words-clues-shortened": reading.shortened,
    }
    lines += [t(key, count=count, most=MAX_CLUE) for key, count in counts.items() if count]
    lines += [_account(account, t) for account in reading.accounts[:_MAX_ACCOUNTS]]
    if len(reading.accounts) > _MAX_ACCOUNTS:
        lines.append(t.and_more(len(reading.accounts) - _MAX_ACCOUNTS))
    is_table = (each.words_column or each.layout == Layout.CELLS for each in reading.accounts)
    if any(is_table) and not options.column:
        lines.append(t("words-overrule"))
    refusals, files = _refusals(reading, longest, t)
    return Reply("\n".join(lines + refusals), files=files)


def some(items: Sequence[str], t: Wording, rooms: int = 1, hidden: int = 0) -> str:
    room = rooms * _LIST_ROOM
    return ", ".join(as_many_as_fit(items, room, t.and_more, hidden))


def _account(account: Account, t: Wording) -> str:
    if account.words_column:
        parts = [t("words-read-column", column=account.words_column)]
    else:
        parts = [t(f"words-read.{account.layout}")]
    if account.clues_column:
        parts.append(t("words-read-clues", column=account.clues_column))
    if account.other_columns:
        parts.append(t("words-read-others", count=account.other_columns))
    if account.skipped:
        parts.append(t("words-read-heading", quote=t.quoted(", ".join(account.skipped[:9]), 40)))
    source = t.quoted(account.source, 25) if account.source else t("words-typed")
    return t("words-account", source=source, how=", ".join(parts))


def _refusals(reading: Reading, longest: int, t: Wording) -> tuple[list[str], list[Attachment]]:
    if not reading.refusals:
        return [], []
    keys = dict.fromkeys(reading.refused.values())
    reasons = {key: t(key, shortest=MIN_LETTERS, longest=longest) for key in keys}
    lines = [t("words-refused", count=reading.refusals)]
    for key, reason in reasons.items():
        texts = [t.quoted(text, 30) for text, why in reading.refused.items() if why == key]
        lines += [some(texts, t), reason]
    if len(reading.refused) <= _ALWAYS_SHOWN:
        return lines, []
    rows = [(t.masked(text, 100), reasons[why]) for text, why in reading.refused.items()]
    return lines, [Attachment("refused.csv", sheet(t("words-refused-heading").split(";"), rows))]
