"""When the bot was last connected to Discord."""

from bot.store.database import Transaction


async def last_connected(transaction: Transaction) -> float | None:
    connected_at: float | None = (await transaction.read("SELECT connected_at FROM uptime"))[0][0]
    return connected_at


async def record(transaction: Transaction, connected_at: float, clock_offset: float) -> None:
    query = "UPDATE uptime SET connected_at = ?, clock_offset = ?"
    await transaction.write(query, (connected_at, clock_offset))
