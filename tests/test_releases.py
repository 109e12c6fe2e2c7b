"""What earlier releases offered, stored and posted. `tests/loopback` opens their databases too."""

import json
import math
import sqlite3
from contextlib import closing

import pytest

from bot.store.files import MIGRATIONS
from tests.club import FORMATS, Club

# Who is who in rows-6.sql and controls-6.tsv.
SERVER, CHANNEL = 1456074443980800024, 1456074443980800026
MEMBERS = {
    "alice": 1456074443980800023,
    "bob": 1456074443980800027,
    "carol": 1456074443980800028,
    "dave": 1456074469146624010,
}


@pytest.mark.parametrize(
    "path", sorted(FORMATS.glob("commands-*.json")), ids=lambda path: path.stem
)
async def test_no_released_command_alias_option_or_choice_is_dropped(club, path):
    bot = club.env.bot
    commands = {command.name: command for command in bot.tree.get_commands()}
    for name, then in json.loads(path.read_text(encoding="utf-8")).items():
        now = await commands[name].get_translated_payload(bot.tree, bot.tree.translator)
        assert now["name_localizations"]["en-US"] == then["en"]
        assert all(bot.get_command(alias).name == name for alias in then["aliases"])
        options = {option["name"]: option for option in now.get("options", ())}
        assert {name for name, option in options.items() if option["required"]} <= {
            name for name, option in then["options"].items() if option["required"]
        }
        for option, was in then["options"].items():
            new = options[option]
            assert (new["type"], new["name_localizations"]["en-US"]) == (was["type"], was["en"])
            assert new.get("min_value", 0) <= was.get("min_value", 0)
            assert new.get("max_value", math.inf) >= was.get("max_value", math.inf)
            if "choices" in new:
                assert set(was["choices"]) <= {choice["value"] for choice in new["choices"]}


async def test_the_controls_of_format_6_play_on_in_its_live_rounds_tries_and_matches(club):
    ids = {SERVER: club.server.id, CHANNEL: club.channel.id}
    ids |= {old: club.member(name).id for name, old in MEMBERS.items()}

    def read(name):
        text = (FORMATS / name).read_text(encoding="utf-8")
        for old, new in ids.items():
            text = text.replace(str(old), str(new))
        return text

    old_path = club.config.database_path.with_name("old.sqlite3")
    with closing(sqlite3.connect(old_path)) as old:
        old.create_function("fold", 1, str)
        old.create_function("count_letters", 1, len)
        for script in sorted(MIGRATIONS.glob("*.sql"))[:6]:
            old.executescript(script.read_text(encoding="utf-8"))
        old.executescript(f"{read('rows-6.sql')} PRAGMA user_version = 6;")
    await club.wait(60)  # so that no new message has the id of an old round
    club.config = Club(old_path).config
    await club.restart()

    for row in read("controls-6.tsv").splitlines()[1:]:
        member, custom_id, entry, expected = row.split("\t")
        assert expected in await club.tap(custom_id, member, entry), custom_id


async def test_a_list_file_of_format_6_reads_back_whole(club):
    await club.say("!mots ajouter", files=[("ete.csv", (FORMATS / "list-6.csv").read_bytes())])
    assert dict(club.sql("SELECT word, clue FROM list_words")) == {
        "cœur": "-il bat",
        "école": "",
        "sac à dos": "on le porte",
    }
