"""What the import contracts cannot see."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("bot", "cogs")
    for path in (ROOT / folder).rglob("*.py")
}


def files_with(pattern):
    return {name for name, text in SOURCES.items() if re.search(pattern, text)}


def test_sql_stands_in_the_store_or_in_a_features_own_sql():
    speakers = files_with(r"\b(SELECT|INSERT|UPDATE|DELETE FROM)\b")
    assert {
        name for name in speakers if not re.match(r"bot/(store|features/\w+/sql)", name)
    } == set()
    assert len(speakers) > 10


def test_nothing_branches_on_a_refusals_key():
    assert files_with(r"(refusal|error)\.key (==|!=|in|not in) ") == set()
