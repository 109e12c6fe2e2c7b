"""Reading typed options that come in any order, case and language."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def vocabulary(spellings: Mapping[T, str]) -> dict[str, T]:
    """Turn {meaning: "its folded spellings"} into {spelling: meaning}."""
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}
