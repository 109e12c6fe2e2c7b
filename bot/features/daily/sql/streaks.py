"""The days in a row on which a member has won."""

from bot.core.round import Seat
from bot.store import rounds
from bot.store.database import Database, Transaction


async def add_win(transaction: Transaction, seat: Seat) -> None:
    await transaction.write(
        """
        INSERT INTO daily_streaks (member_id, server_id, won_day, holds_till, length, best)
        VALUES (:member, :server, :day, :day + 1, 1, 1) ON CONFLICT (member_id, server_id) DO UPDATE
        SET won_day = :day, holds_till = :day + 1,
            length = 1 + length * (holds_till >= :day),
            best = max(best, 1 + length * (holds_till >= :day))
        WHERE won_day < :day
        """,
        {"member": seat.member_id, "server": seat.server_id, "day": seat.day},
    )


async def streak(db: Database, server_id: int, member_id: int, today: int) -> tuple[int, int]:
    """The days in a row with a win, and the most that there have been."""
    rows = await db.read(
        "SELECT length * (holds_till >= ?), best FROM daily_streaks"
        " WHERE member_id = ? AND server_id = ?",
        (today, member_id, server_id),
    )
    return rows[0] if rows else (0, 0)


async def extend_streaks(transaction: Transaction, server_id: int, today: int, till: int) -> None:
    await transaction.write(
        "UPDATE daily_streaks SET holds_till = :till"
        " WHERE server_id = :id AND holds_till >= :today AND holds_till < :till",
        {"id": server_id, "today": today, "till": till},
    )


async def end_broken(transaction: Transaction, server_id: int, today: int) -> None:
    """For good, so that they stay broken when the server's date goes back."""
    query = "UPDATE daily_streaks SET holds_till = 0 WHERE server_id = ? AND holds_till < ?"
    await transaction.write(query, (server_id, today))


async def recount_to(transaction: Transaction, server_id: int, last_real_day: int) -> None:
    """Put back the streaks that a win under a wrong clock has restarted."""
    query = "SELECT member_id FROM daily_streaks WHERE server_id = ? AND won_day > ?"
    for (member_id,) in await transaction.read(query, (server_id, last_real_day)):
        days = await rounds.days_won(transaction, server_id, member_id)
        real_days = {day for day in days if day <= last_real_day}
        last, length = max(real_days, default=0), 0
        while last - length in real_days:
            length += 1
        await transaction.write(
            "UPDATE daily_streaks SET (won_day, holds_till, length) = (?, ?, ?)"
            " WHERE server_id = ? AND member_id = ?",
            (last, last + 1, length, server_id, member_id),
        )
