import asyncio
import gc
import json
import logging
import shutil
import sys
from copy import deepcopy
from importlib import import_module
from types import SimpleNamespace

import pytest
from discord.app_commands import Command
from hypothesis import settings
from simcord import components, gateway, results
from simcord.backend import serializers
from simcord.http import router

from bot.client import Recre
from bot.features.dictionary.shipped import Dictionary
from bot.games.hangman.lexicon import Lexicon
from bot.plumbing import worker_pool
from bot.resources import DATA
from bot.store import database as store
from bot.store.database import open_database
from tests import forking
from tests.club import Club, query
from tools.loopback import process

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


def copy_of(value):
    """A deep copy that is several times as quick on JSON."""
    if type(value) is dict:
        return {key: each if type(each) is str else copy_of(each) for key, each in value.items()}
    if type(value) is list:
        return list(map(copy_of, value))
    return value if value is None or type(value) in (str, int, bool) else deepcopy(value)


translate, translated = Command.get_translated_payload, {}


async def translate_once(command, tree, translator):
    """discord.py asks for each text in 32 locales, and every test's bot has the same commands."""
    key = json.dumps(command.to_dict(tree))
    if key not in translated:
        translated[key] = await translate(command, tree, translator)
    return translated[key]


async def load_cog(bot, name):
    """discord.py would run the cog's module again for every bot."""
    await import_module(name).setup(bot)


def pytest_collection_finish():
    Recre.load_extension = load_cog
    Command.get_translated_payload = translate_once
    # simcord copies each payload several times, which would take a fifth of a test's time.
    router.copy = gateway.copy = SimpleNamespace(deepcopy=copy_of)
    components.deepcopy = results.deepcopy = serializers.deepcopy = copy_of
    # Waiting for the disk only guards against a power cut. A bot in its own process still waits.
    store._PRAGMAS += "PRAGMA synchronous = OFF;"
    # Each test builds a whole bot; without this, a third of its time goes to the collector.
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def quick_starts(request, monkeypatch):
    if sys.platform == "linux" and "cold" not in request.keywords:
        forking.start_template()
        monkeypatch.setattr(worker_pool, "_start", forking.start_worker)
        monkeypatch.setattr(process, "spawn", forking.start_bot)


@pytest.fixture(scope="session")
def french_words():
    lines = (DATA / "words" / "fr.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[0] for line in lines[1:]]


@pytest.fixture(scope="session")
def french(french_words):
    return Lexicon(french_words)


@pytest.fixture(scope="session")
def database_with_words(tmp_path_factory):
    async def create(path):
        async with open_database(path) as db:
            await Dictionary(db).load()

    path = tmp_path_factory.mktemp("template") / "recre.sqlite3"
    asyncio.run(create(path))
    # Each test loads it, so most of the words without a theme are left out.
    query(path, "DELETE FROM words WHERE themes = '' AND word NOT GLOB '[lwxz]*'")
    query(path, "VACUUM")
    return path


@pytest.fixture
def database(database_with_words, tmp_path):
    return shutil.copy(database_with_words, tmp_path / "recre.sqlite3")


@pytest.fixture
async def club(database, caplog):
    async with Club(database) as club:
        yield club
    failures = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not failures
