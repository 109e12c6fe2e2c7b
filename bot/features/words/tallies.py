"""A list's results as a message and three files. It runs in a worker, since a term has many."""

import json
from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.reply import Attachment, Reply
from bot.core.spelling import fold, in_dictionary_order
from bot.core.wording import Wording
from bot.features.words.sheets import sheet

_HARDEST = 10


def report(name: str, results: tuple[str, str, str], timezone: str, t: Wording) -> Reply:
    words, members, attempts = map(json.loads, results)
    if not words:
        return Reply(t("list-results-none", name=t.masked(name)))
    words.sort(key=lambda row: in_dictionary_order(row[0]))
    names = _told_apart({id: name for id, name, *_ in members})
    members.sort(key=lambda row: fold(names[row[0]]))
    attempts.sort(key=lambda row: (fold(names[row[0]]), in_dictionary_order(row[1]), row[2]))

    def day(at: float) -> str:
        return datetime.fromtimestamp(at, ZoneInfo(timezone)).date().isoformat()

    kinds = [t("sheet-kind.class"), t("sheet-kind.practice")]
    sheets = {
        "words": words,
        "members": [(names[id], *counts) for id, _, *counts, _ in members],
        "details": [
            (names[id], word, kinds[is_practice], *counts, day(at))
            for id, word, is_practice, *counts, at in attempts
        ],
    }
    files = [
        Attachment(
            f"{fold(name)}-{t(f'sheet-name.{kind}')}.csv",
            sheet(t(f"sheet-heading.{kind}").split(";"), rows),
        )
        for kind, rows in sheets.items()
    ]
    rounds, finished = sum(played for _, played, *_ in words), sum(row[-1] for row in members)
    lines = [t("list-hardest", rounds=rounds, members=len(members), finished=finished)]
    for word, played, found, misses in sorted(words, key=_ease)[:_HARDEST]:
        label = t.masked(word)
        lines.append(t("list-word-result", label=label, played=played, found=found, misses=misses))
    return Reply("\n".join(lines), t("list-results-title", name=t.masked(name)), files=files)


def _ease(row: tuple[str, int, int, int]) -> tuple[float, float]:
    """A key that sorts the hardest word first: the least often found, and then the most missed."""
    _, played, found, misses = row
    return found / played, -misses / played


def _told_apart(names: dict[int, str]) -> dict[int, str]:
    """Members who share a name get a number, in the order of their accounts' age."""
    holders, seen, told_apart = Counter(map(fold, names.values())), Counter[str](), {}
    for id, name in sorted(names.items()):
        seen[fold(name)] += 1
        told_apart[id] = f"{name} ({seen[fold(name)]})" if holders[fold(name)] > 1 else name
    return told_apart
