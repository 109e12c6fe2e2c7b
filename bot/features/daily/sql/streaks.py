"""The days in a row on which a member has won, or on which anyone on a server has."""

from bot.core.seat import Seat
from bot.store.database import Database, Transaction

ANYONE = 0  # the member id of a server's own streak


async def add_win(transaction: Transaction, seat: Seat) -> None:
    await transaction.write_each(
        """
        INSERT INTO daily_streaks (member_id, server_id, won_day, holds_till, length, best)
        VALUES (:member, :server, :day, :day + 1, 1, 1) ON CONFLICT (member_id, server_id) DO UPDATE
        SET won_day = :day, holds_till = :day + 1,
            length = 1 + length * (holds_till >= :day),
            best = max(best, 1 + length * (holds_till >= :day))
        WHERE won_day < :day
        """,
        [
            {"member": id, "server": seat.server_id, "day": seat.day}
            for id in (seat.member_id, ANYONE)
        ],
    )


async def streak(db: Database, server_id: int, member_id: int, today: int) -> tuple[int, int]:
    """The days in a row with a win, and the most that there have been."""
    rows = await db.read(
        "SELECT length * (holds_till >= ?), best FROM daily_streaks"
        " WHERE member_id = ? AND server_id = ?",
        (today, member_id, server_id),
    )
    return rows[0] if rows else (0, 0)


async def extend_streaks(transaction: Transaction, server_id: int, day: int, till: int) -> None:
    """Let the streaks that still held on `day` hold until a later one."""
    await transaction.write(
        "UPDATE daily_streaks SET holds_till = :till"
        " WHERE server_id = :id AND holds_till >= :day AND holds_till < :till",
        {"id": server_id, "day": day, "till": till},
    )
