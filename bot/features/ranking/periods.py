"""The spans that points are added up over. Times are in the server's time zone."""

from datetime import datetime, timedelta
from enum import StrEnum


def midnight_before(now: datetime) -> datetime:
    return now.replace(hour=0, minute=0, second=0, microsecond=0)


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    TOTAL = "total"

    def start(self, now: datetime) -> datetime:
        midnight = midnight_before(now)
        if self == Period.WEEK:
            return midnight - timedelta(days=now.weekday())
        return midnight.replace(day=1)

    def before(self, now: datetime) -> datetime:
        """A moment of the week or month before this one."""
        return self.start(now) - timedelta(hours=12)

    def key(self, now: datetime) -> str:
        """The period's key in the table of totals. The keys of one kind of period sort by date."""
        return self if self == Period.TOTAL else f"{self} {self.start(now):%Y-%m-%d}"
