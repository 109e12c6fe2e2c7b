"""Two managers change lists at random, through failed writes and restarts, beside a plain model."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

import discord
import pytest

from bot.core.wording import Wording
from tests.club import buttons_of, private_text
from tests.lists import choose
from tests.wording import says

NAMES = ("volcans", "mer")
WORDS = ["magma", "lave", "scorie", "geyser", "vague", "marée", "récif", "phare", "dune", "falaise"]
CLUES = ["wolke", "hafen", "gabel", "nebel", "regen", "schnee", "teller", "topf"]
MOST_WORDS = 8
WRITES = [
    *("INSERT ON list_words", "UPDATE ON list_words", "DELETE ON list_words"),
    *("INSERT ON agenda", "DELETE ON list_edits", "DELETE ON word_lists", "INSERT ON banned_words"),
]


@dataclass(eq=False)
class WordList:
    words: dict = field(default_factory=dict)
    rounds: int = 0
    latest: "Edit | None" = None


@dataclass(eq=False)
class Edit:
    name: str
    before: dict | None  # None if the edit created its list
    message: object


class Staffroom:
    def __init__(self, club, seed):
        self.club, self.random = club, Random(seed)
        self.lists, self.edits, self.bans = {}, [], set()
        self.playing = None  # the list of the channel's live round
        self.seen = Counter()

    @property
    def manager(self):
        return self.random.choice(["alice", "bob"])

    def size_with(self, name, words):
        return len(words) + sum(len(each.words) for key, each in self.lists.items() if key != name)

    def took_effect(self, answer, done, *, fits=True, is_latest=True):
        """The reply must say which happened, and only a failed write may surprise the model."""
        if says(answer, "store-busy"):
            outcome = "failed"
        elif not is_latest:
            outcome = "late"
            assert says(answer, "list-undo-too-late"), answer
        else:
            outcome = "done" if fits else "full"
            assert done in answer if fits else says(answer, "words-too-many"), answer
        self.seen[outcome] += 1
        return outcome == "done"

    def keep(self, edit, words):
        if edit.name not in self.lists:
            self.lists[edit.name] = WordList()
        self.lists[edit.name].words, self.lists[edit.name].latest = words, edit
        self.edits.append(edit)

    def is_latest(self, edit):
        return edit.name in self.lists and self.lists[edit.name].latest is edit

    def some_entries(self):
        count = self.random.randint(2, 5)
        return dict(zip(*(self.random.sample(each, count) for each in (WORDS, CLUES)), strict=True))

    def note_addition(self, name, given, answer, message):
        before = self.lists[name].words if name in self.lists else None
        after = (before or {}) | given
        done = Wording("fr")("words-done.add", count=len(after) - len(before or {}))
        fits = self.size_with(name, after) <= MOST_WORDS
        if self.took_effect(answer, done, fits=fits) and after != before:
            self.keep(Edit(name, before, message), after)

    async def add(self):
        name, given = self.random.choice(NAMES), self.some_entries()
        lines = "\n".join(f"{word} : {clue}" for word, clue in given.items())
        answer = await self.club.say(f"{self.manager}: !mots ajouter liste:{name}\n{lines}")
        self.note_addition(name, given, answer, self.club.board)

    async def remove(self):
        if not self.lists:
            return
        name, given = self.random.choice(sorted(self.lists)), self.random.sample(WORDS + CLUES, 8)
        before = self.lists[name].words
        after = {word: clue for word, clue in before.items() if word not in given}
        answer = await self.club.say(
            f"{self.manager}: !mots retirer liste:{name} {' '.join(given)}"
        )
        done = Wording("fr")("words-done.remove", count=len(before) - len(after))
        if self.took_effect(answer, done) and after != before:
            self.keep(Edit(name, before, self.club.board), after)

    async def undo(self):
        edit = self.random.choice(self.edits[-2:] or [None])
        if not edit:
            return
        custom_id = buttons_of(edit.message)["Annuler"]["custom_id"]
        answer = await self.club.tap(custom_id, self.manager)
        fits = self.size_with(edit.name, edit.before or {}) <= MOST_WORDS
        if self.took_effect(answer, "↩️", fits=fits, is_latest=self.is_latest(edit)):
            word_list = self.lists[edit.name]
            word_list.words, word_list.latest = edit.before or {}, None
            if edit.before is None:
                del self.lists[edit.name]

    async def add_from_screen(self):
        """Both managers open one file. One swaps its columns and adds it, and then the other."""
        club, name, given = self.club, self.random.choice(NAMES), self.some_entries()
        data = "\n".join(f"{clue};{word}" for word, clue in given.items()).encode()
        await club.say(f"!mots ajouter liste:{name}", files=[("a.csv", data)])
        invitation = club.board
        for manager in ("alice", "bob"):
            await club.click("Ouvrir l’aperçu", manager, invitation)
            await choose(club, "words", "colonne 2", manager)
        self.check()
        for manager in ("alice", "bob"):
            answer = await club.press("Ajouter", by=manager)
            self.note_addition(name, given, answer, club.private(manager))

    async def clear(self):
        if not self.lists:
            return
        name = self.random.choice(sorted(self.lists))
        await self.club.say(f"!mots vider {name}")
        clicking = asyncio.ensure_future(self.club.click("Vider la liste", self.manager))
        answer = await self.club.heard(clicking) + private_text(await clicking)
        if self.took_effect(answer, ""):
            assert says(answer, "list-cleared")
            del self.lists[name]

    async def ban(self):
        words = set(self.random.sample(WORDS, 2))
        is_ban = not self.bans
        words = words if is_ban else self.bans
        line = f"!mots {'bannir' if is_ban else 'debannir'} {' '.join(sorted(words))}"
        if self.took_effect(await self.club.say(f"{self.manager}: {line}"), "✅"):
            self.bans = words if is_ban else set()

    async def play(self):
        if self.playing:
            await self.club.say(f"carol: {self.club.setup('hangman')['word']}")
            self.playing.rounds += self.playing in self.lists.values()
            self.playing = None
        elif playable := [name for name, it in self.lists.items() if it.words.keys() - self.bans]:
            name = self.random.choice(playable)
            await self.club.say(f"carol: !pendu {name}")
            self.playing = self.lists[name]
            assert self.club.setup("hangman")["word"] in self.playing.words.keys() - self.bans

    def check(self):
        sql, lists = self.club.sql, "word_lists"
        stored = {
            name: (
                dict(sql("SELECT word, clue FROM list_words WHERE list_id = ?", id)),
                sql("SELECT total(played) FROM list_word_results WHERE list_id = ?", id)[0][0],
            )
            for id, name in sql(f"SELECT id, name FROM {lists}")
        }
        assert stored == {name: (each.words, each.rounds) for name, each in self.lists.items()}
        assert sql(f"SELECT * FROM list_words WHERE list_id NOT IN (SELECT id FROM {lists})") == []
        assert {word for (word,) in sql("SELECT word FROM banned_words")} == self.bans


async def allow_pages(club, count):
    async with club.env.bot.services.db.one_statement() as writer:
        await writer.read(f"PRAGMA max_page_count = {count}")


@asynccontextmanager
async def disk_full_at(club, write):
    """SQLite runs out of room at that write, after all that the change has done before it."""
    club.sql("CREATE TABLE IF NOT EXISTS ballast (data)")
    club.sql(
        f"CREATE TRIGGER heavy AFTER {write} BEGIN INSERT INTO ballast VALUES (zeroblob(1e7)); END"
    )
    await allow_pages(club, 1500)
    yield
    club.sql("DROP TRIGGER heavy")
    await allow_pages(club, 1_000_000)


@pytest.fixture
async def two_managers(club, monkeypatch):
    monkeypatch.setattr("bot.features.lists.history.MAX_WORDS", MOST_WORDS)
    role = club.server.create_role("staff", permissions=discord.Permissions(manage_guild=True))
    club.members["bob"] = club.server.add_member(club.env.create_user("bob"), roles=[role])


@pytest.mark.parametrize("seed", range(2))
async def test_each_change_is_whole_or_absent_and_its_reply_says_which(club, two_managers, seed):
    room = Staffroom(club, seed)
    changes = [room.add, room.undo] * 4 + [room.add_from_screen, room.remove] * 2
    changes += [room.clear, room.ban]
    for step in range(1, 71):
        if step % 30 == 0:
            await club.restart()
        elif step % 5 == 0:
            await room.play()
        elif step % 3 == 0:
            async with disk_full_at(club, room.random.choice(WRITES)):
                await room.random.choice(changes)()
        else:
            await room.random.choice(changes)()
        room.check()
    assert room.seen.keys() == {"done", "failed", "late", "full"}


async def test_undoing_a_removal_cannot_pass_the_limit(club, two_managers):
    await club.say(
        f"!mots ajouter liste:mer {' '.join(WORDS[:8])}", "!mots retirer magma lave phare"
    )
    removal = club.board
    await club.say("!mots ajouter liste:de wolke hafen")
    assert says(private_text(await club.click("Annuler", on=removal)), "words-too-many")
    assert club.sql("SELECT count(*) FROM list_words") == [(7,)]
