"""What earlier releases offered, stored and posted. `tests/loopback` opens their databases too."""

import asyncio
import csv
import json
import math
import re
import sqlite3
from contextlib import closing

import pytest

from bot.store.files import MIGRATIONS
from tests.club import FORMATS, Club, private_text, text_of
from tests.wording import says

# Who is who in each rows-N.sql, and in controls-11.tsv.
SERVER, CHANNEL = 1456074443980800024, 1456074443980800026
CARD_OF_FORMAT_8 = 1456074443980800033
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


async def upgrade_from(club, version, other_ids=None):
    """Restart on that format's rows. Gives a function that reads a sample with the club's ids."""
    ids = {SERVER: club.server.id, CHANNEL: club.channel.id} | (other_ids or {})
    ids |= {old: club.member(name).id for name, old in MEMBERS.items()}

    def read(name):
        text = (FORMATS / name).read_text(encoding="utf-8")
        return re.sub(r"\d{19}", lambda id: str(ids.get(int(id[0]), id[0])), text)

    old_path = club.config.database_path.with_name("old.sqlite3")
    with closing(sqlite3.connect(old_path)) as old:
        old.create_function("fold", 1, str)
        old.create_function("count_letters", 1, len)
        for script in sorted(MIGRATIONS.glob("*.sql"))[:version]:
            old.executescript(script.read_text(encoding="utf-8"))
        old.executescript(f"{read(f'rows-{version}.sql')} PRAGMA user_version = {version};")
    await club.wait(60)  # so that no new message has the id of an old round
    club.config = Club(old_path).config
    await club.restart()
    return read


async def old_message(club, text, custom_id):
    button = {"type": 2, "style": 1, "label": "old", "custom_id": custom_id}
    backend, rows = club.env.backend, [{"type": 1, "components": [button]}]
    backend.create_message(club.channel.id, backend.bot_user.id, text, components=rows)
    await club.env.settle()
    return club.board


async def use(club, control):
    message = await old_message(club, "old", control["custom_id"])
    clicking = asyncio.ensure_future(
        club.click("old", control["member"], message, control["entry"])
    )
    return await club.heard(clicking) + private_text(await clicking)


def says_line(text, line):
    """A line is a message's key and its values, such as `list-words name=volcans count=3`."""
    key, *pairs = line.split()
    values = (pair.split("=") for pair in pairs)
    return says(text, key, **{name: int(v) if v.isdigit() else v for name, v in values})


async def test_the_latest_releases_controls_play_on_in_the_rows_that_it_left(club):
    read = await upgrade_from(club, 11)
    lines = read("controls-11.tsv").splitlines()
    for control in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        answer = await use(club, control)
        assert control["the answer holds"] in answer, control
        if line := control.get("the answer says"):
            assert says_line(answer, line), (control, answer)


async def test_the_card_of_format_8_is_kept_up_to_date_and_its_streak_grows(club):
    card = await old_message(club, "old", "daily:hangman:0")
    await upgrade_from(club, 8, {CARD_OF_FORMAT_8: card.id})
    await club.tap("ask-word:1456074443980800040:0", "bob", "avocat")
    (shown,) = (text_of(message) for message in club.bot_messages if message.id == card.id)
    assert says(shown, "daily-line", name="carol", points=14)
    assert says(shown, "daily-line", name="bob", points=12)

    await club.wait(24 * 3600)
    await club.tap("daily:hangman:0", "carol")
    ((round_id,),) = club.sql("SELECT max(id) FROM rounds")
    won = await club.tap(f"ask-word:{round_id}:0", "carol", club.setup("hangman")["word"])
    assert says(won, "daily-streak", days=2, best=2)


async def test_an_upgrade_erases_what_version_1_3_should_not_have_kept(club):
    await upgrade_from(club, 11)
    everything = str({**club.tables(), "words": None, "seen_words": None, "rounds": None})
    assert "'mer'" not in everything and "oubliette" not in str(club.tables()["rounds"])
    assert club.sql("SELECT * FROM list_word_results WHERE word = 'vague'") == []
    assert "cachette" not in await club.say("!revoir pendu") and "Stromboli" in club.text
    await club.say("bob: !oublie-moi confirmer")
    assert "cachette" not in str(club.tables()["rounds"])


VOLCANOES = [
    ("magma", '=roche; "fondue"', ""),
    ("piton de la fournaise", "", "Piton de la Fournaise"),
    ("vésuve", "il domine Naples", "Vésuve"),
]


@pytest.mark.parametrize(
    ("name", "entries"),
    [
        (
            "list-6.csv",
            [("cœur", "-il bat", ""), ("sac à dos", "on le porte", ""), ("école", "", "")],
        ),
        *((name, VOLCANOES) for name in ("list-8.csv", "list-11.csv", "list-11.xlsx")),
    ],
)
async def test_a_releases_list_file_reads_back_whole(club, name, entries):
    await club.say("!mots ajouter", files=[(name, (FORMATS / name).read_bytes())])
    assert club.sql("SELECT word, clue, written FROM list_words ORDER BY word") == entries


async def test_the_replay_of_a_lists_round_keeps_its_capitals_and_its_clue(club):
    data = (FORMATS / "replay-1-list.json").read_bytes()
    assert "Stromboli" in await club.say("!revoir", files=[("a.json", data)])
    assert json.loads(await club.board.attachments[0].read()) == json.loads(data)


async def test_what_format_8_had_learnt_stays_learnt_and_its_live_try_counts_once(club):
    await upgrade_from(club, 8)
    assert club.sql("SELECT word FROM list_tries WHERE is_learnt") == [("vésuve",)]
    won = await club.tap("ask-word:1456074443980800088:0", "carol", "magma")
    assert says(won, "practice-progress", progress="2/4")
    assert club.sql("SELECT tries, is_learnt FROM list_practice") == [(1, 1), (1, 1)]


async def test_format_8_brings_its_streak_and_its_players_to_the_next_card(club):
    await upgrade_from(club, 8)
    await club.wait(24 * 3600)
    card = await club.say("!defi")
    assert says(card, "daily-server-streak", days=1) and says(card, "daily-players", count=1)
    assert says(card, "daily-winners", names="**carol**", count=1)


@pytest.mark.parametrize("version", [6, 8, 11])
async def test_an_upgrade_keeps_the_rows_of_the_tables_that_it_rebuilds(club, version):
    read = await upgrade_from(club, version)
    rows = read(f"rows-{version}.sql")
    for table in ("announcements", "daily_servers", "daily_challenges", "exclusions", "list_words"):
        assert len(club.tables()[table]) == rows.count(f'INSERT INTO "{table}"'), table
    assert "`volcans`" in await club.say("!mots liste")


async def test_no_list_gets_the_id_of_one_that_an_upgrade_has_erased(club):
    await upgrade_from(club, 11)
    await club.say("!mots ajouter liste:neuve magma")
    assert club.sql("SELECT id FROM word_lists") == [(1,), (2,), (4,)]


@pytest.mark.parametrize(
    "custom_id",
    ["letter:{}:0", "hint:{}:0", "guess-place:{}:0", "jump-place:{} 1 1:0", "lesson-code:simple:0"],
)
async def test_a_button_that_is_no_longer_handled_says_so(club, custom_id):
    await club.say("!pendu")
    ((round_id,),) = club.sql("SELECT id FROM rounds")
    assert says(await club.tap(custom_id.format(round_id)), "control-unknown")
