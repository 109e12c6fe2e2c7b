"""The answers to `!mots`."""

from collections.abc import Sequence

from bot.core.reply import Attachment, Reply, as_many_as_fit
from bot.core.wording import Wording, quote
from bot.features.words.reader import Change, Reading

_LIST_ROOM = 300  # four lists and their headings still fit a plain message
_ALWAYS_SHOWN = 8  # refused words; more may not all fit, so they come in a file too


def word_report(action: str, reading: Reading, change: Change, t: Wording) -> Reply:
    lines = [t(f"words-done.{action}", count=len(change.done))]
    if change.done:
        lines.append(f"||{_some(sorted(change.done), t)}||")
    if change.unchanged:
        lines.append(t(f"words-unchanged.{action}", count=change.unchanged))
    if reading.skipped:
        lines.append(t("words-heading-skipped", quote=quote(", ".join(reading.skipped))))
    refused = {text: t.refusal(why) for text, why in (reading.refused | change.refused).items()}
    for reason in dict.fromkeys(refused.values()):
        texts = [quote(text, 30) for text, why in refused.items() if why == reason]
        shown = _some(texts, t)
        lines += [t("words-refused", count=len(texts), words=shown), reason]
    rows = [f"{text}\t{why}" for text, why in refused.items()]
    file = _text_file("refused.txt", rows) if len(rows) > _ALWAYS_SHOWN else None
    return Reply("\n".join(lines), file=file)


def word_lists(words: Sequence[str], banned: Sequence[str], t: Wording) -> Reply:
    """The file holds the server's whole list, and `!mots ajouter` takes it back as it is."""
    lines = [t("words-listed", count=len(words))]
    if words:
        lines.append(f"||{_some(words, t)}||")
    if banned:
        lines += ["", t("words-banned", count=len(banned)), f"||{_some(banned, t, 4)}||"]
    file = _text_file("words.txt", [t("words-file-heading"), *words]) if words else None
    return Reply("\n".join(lines), title=t("words-title"), file=file)


def _some(items: Sequence[str], t: Wording, rooms: int = 1) -> str:
    return ", ".join(as_many_as_fit(items, rooms * _LIST_ROOM, lambda n: t("and-more", count=n)))


def _text_file(name: str, lines: Sequence[str]) -> Attachment:
    return Attachment(name, "\n".join([*lines, ""]).encode(errors="replace"))
