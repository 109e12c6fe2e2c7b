"""The database: its connection, its migrations, and the SQL of the engine and the services.

Each feature keeps its own SQL.
"""
