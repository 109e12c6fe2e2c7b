"""First come, first served, by key."""

import asyncio
from weakref import WeakValueDictionary


class Turns:
    """One fair lock a key, which exists only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def of(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def wanted(self) -> set[int]:
        return set(self._locks)

    def is_wanted(self, key: int) -> bool:
        return key in self._locks
