"""All of the SQL, on aiosqlite."""
