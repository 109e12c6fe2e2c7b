"""Locks that serve their callers in order of arrival."""

import asyncio
from collections.abc import Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

Key = TypeVar("Key", bound=Hashable)


class Turns(Generic[Key]):
    """One lock for each key. A lock exists only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    def of(self, key: Key) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def wanted(self) -> set[Key]:
        return set(self._locks)

    def is_wanted(self, key: Key) -> bool:
        return key in self._locks
