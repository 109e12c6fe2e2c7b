"""What an edit of a list or of the bans has done, and what it has left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.core.reply import Attachment, Button, Reply, Style, as_many_as_fit
from bot.core.wording import Wording
from bot.features.lists.clues import blanked
from bot.features.lists.history import Version
from bot.features.lists.options import Action
from bot.features.lists.planning import Edit, Remarks, Some
from bot.features.lists.sheets import csv_file

_LIST_ROOM = 200
_LEFT_OUT_ROOM = 800  # for all the words that were left out, so that a reply fits a plain message
_ALWAYS_SHOWN = 6  # more remarks than this may not fit, so they also come in a file
_MOST_QUOTED, _QUOTE_LENGTH = 60, 45
_WORD_LENGTH, _CLUE_LENGTH = 40, 70


class Control(StrEnum):
    UNDO = "list-undo"
    DETAILS = "list-details"


@dataclass(frozen=True, slots=True)
class Outcome:
    action: Action
    name: str  # of the list
    edit: Edit
    other_lists: Sequence[str]
    is_split_at_spaces: bool

    def summary(self, t: Wording) -> Reply:
        """The reply with counts alone, for a channel that must not see the words."""
        lines = [t(f"words-done.{self.action}", count=self.edit.done.count), *self._advice(t)]
        lines += [line for line, _ in self._left_out(t)]
        if self.edit.remarks.refusals:
            lines.append(t("words-refused", count=self.edit.remarks.refusals))
        return Reply("\n".join([*lines, t("words-see-details")]), t("words-title"))

    def details(self, t: Wording, *, is_public: bool) -> Reply:
        edit, remarks, left_out = self.edit, self.edit.remarks, self._left_out(t)
        shown = [entry_line(word, clue, t) for word, clue in edit.first_entries]
        if edit.done.first:
            shown.append(some(list(map(t.masked, edit.done.first)), t, _LIST_ROOM, edit.done.count))
        lines = [t(f"words-done.{self.action}", count=edit.done.count)]
        lines += [f"||{line}||" if is_public else line for line in shown]
        lines += self._advice(t)

        room = _LEFT_OUT_ROOM // (len(left_out) + len(remarks.refused) + 1)
        for line, words in left_out:
            quoted = quotes(words, t, room)
            lines.append(
                f"{line} ||{quoted}||" if is_public and quoted else f"{line} {quoted}".strip()
            )
        lines += refusal_lines(remarks, t, room)
        files = [remarks_file(remarks, t)] if remarks.count > _ALWAYS_SHOWN else []
        return Reply("\n".join(lines), t("words-title"), files=files)

    def _advice(self, t: Wording) -> list[str]:
        lines, edit, name = [], self.edit, t.masked(self.name)
        if edit.is_creation:
            lines.append(t("words-created", name=name))
        if edit.is_creation and self.other_lists:
            names = [f"`{t.masked(each)}`" for each in self.other_lists]
            others = some(names, t, _LIST_ROOM, len(names))
            lines.append(t("words-other-lists", others=others, name=t.masked(self.other_lists[0])))
        if self.action == Action.ADD and edit.done.count:
            lines.append(t("words-play-it", name=name))
        if self.action == Action.BAN:
            if edit.done.count > 1 and self.is_split_at_spaces:
                lines.append(t("bans-phrase-hint"))
            # This is always said, since saying it only sometimes would betray the day's word.
            lines.append(t("bans-spare-challenge"))
        return lines + ([t("words-added-banned", count=edit.banned)] if edit.banned else [])

    def _left_out(self, t: Wording) -> list[tuple[str, Some]]:
        """All that was not simply taken or refused: a line for each kind, and what it is about."""
        edit = self.edit
        kinds = {
            **{f"words-remark.{kind}": texts for kind, texts in edit.remarks.others.items()},
            "words-updated": edit.updated,
            f"words-unchanged.{self.action}": edit.unchanged,
            "words-ambiguous": edit.ambiguous,
        }
        name = t.masked(self.name)
        return [(t(key, count=it.count, name=name), it) for key, it in kinds.items() if it.count]


def edit_buttons(
    request_id: int, version: Version | None, t: Wording, *, has_details: bool
) -> list[Button]:
    buttons = []
    if has_details:
        buttons.append(Button(t("words-details"), "🔒", Control.DETAILS, request_id, Style.MAIN))
    if version:
        argument = f"{version.list_id} {version.edit_id}"
        buttons.append(Button(t("words-undo"), "↩️", Control.UNDO, argument, Style.BAD))
    return buttons


def some(items: Sequence[str], t: Wording, room: int, out_of: int) -> str:
    return ", ".join(as_many_as_fit(items, room, t.and_more, out_of - len(items)))


def entry_line(word: str, clue: str, t: Wording) -> str:
    """A word and its clue, as they will be played."""
    shown = t.masked(word, _WORD_LENGTH)
    return f"{shown} → {t.escaped(blanked(clue, word), _CLUE_LENGTH)}" if clue else shown


def refusal_lines(remarks: Remarks, t: Wording, room: int) -> list[str]:
    reasons = remarks.refused.items()
    lines = [f"{quotes(texts, t, room)} · {_reason(why, remarks, t)}" for why, texts in reasons]
    return [t("words-refused", count=remarks.refusals), *lines] if remarks.refusals else []


def quotes(words: Some, t: Wording, room: int) -> str:
    quoted = [t.quoted(word, _QUOTE_LENGTH) for word in words.first[:_MOST_QUOTED]]
    return some(quoted, t, max(room, 70), words.count) if quoted else ""


def _reason(why: str, remarks: Remarks, t: Wording) -> str:
    return t(why, shortest=remarks.lengths[0], longest=remarks.lengths[-1])


def remarks_file(remarks: Remarks, t: Wording) -> Attachment:
    kinds = {t(f"words-remark-reason.{kind}"): texts for kind, texts in remarks.others.items()}
    kinds |= {_reason(why, remarks, t): texts for why, texts in remarks.refused.items()}
    rows = [(t.masked(text, 120), why) for why, texts in kinds.items() for text in texts.first]
    name, heading = t("words-remarks-file"), t("words-remarks-file.heading").split(";")
    return Attachment(f"{name}.csv", csv_file([heading, *rows]))
