"""Words to ban or to remove. Only a colon, a tab or a heading marks a clue there."""

import re

from bot.features.lists.reading import columns
from bot.features.lists.reading.data import read_data
from bot.features.lists.reading.tables import entry_lines, split
from bot.features.lists.reading.ways import Layout, Odd, Table, Way

_BETWEEN_WORDS = re.compile(r"[,;|/=→]|->| [-–—]+ ")
_BEFORE_A_CLUE = re.compile(r"[:\t]")


def split_bare(text: str, way: Way) -> Table:
    as_a_list = split(text, way)
    if as_a_list.layout == Layout.SPACES:
        as_a_list.rows = [[word] for (cell,) in as_a_list.rows for word in cell.split("/")]
        return as_a_list
    if way.words or read_data(text) or _has_heading(as_a_list):
        return as_a_list
    lines, comments = entry_lines(text)
    table = Table(Layout.LINES, [], comments)
    for line in lines:
        if line.rstrip().endswith(":") and len(lines) > 1:
            table.titles.append(line)
            continue
        words, *clue = _BEFORE_A_CLUE.split(line.strip(), maxsplit=1)
        table.rows += [[word] for word in _BETWEEN_WORDS.split(words)]
        table.odd += [(Odd.CLUE, each.strip()) for each in columns.filled(clue)]
    return table


def _has_heading(table: Table) -> bool:
    top = Table(table.layout, table.rows[:], heading=table.heading)  # a copy, which may lose rows
    if len(top.rows) > 1:
        columns.lift_heading(top)
    return table.is_declared or len(columns.filled(top.heading)) > 1
