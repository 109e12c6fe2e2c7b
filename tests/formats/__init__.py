"""Samples of what each release stored, wrote and posted."""

import sqlite3
from contextlib import closing

from tests.club import FORMATS


def restore_dump(folder, version):
    path = folder / "recre.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FORMATS / f"database-{version}.sql").read_text(encoding="utf-8"))
    return path
