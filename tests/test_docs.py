"""The manual names the real commands, settings and files, and all of them."""

import re
from pathlib import Path

import pytest

from bot.cli import parser
from bot.config import NAMES
from bot.core.refusal import Refusal
from bot.games.hangman.options import MODES, THEME_KEYS, THEMES, TIERS
from tests.club import read_replay
from tests.inputs import made_up

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
}
EVERYTHING = "\n".join(PAGES.values())


def page(name):
    return PAGES[ROOT / "docs" / name]


def commands_in(text):
    return set(re.findall(r"`!([a-z-]+)", text))


async def test_the_documented_commands_are_the_real_ones(club):
    bot = club.env.bot
    assert commands_in(page("playing.md")) == commands_in(EVERYTHING) == set(bot.all_commands)
    assert commands_in(page("fr.md")) == {command.name for command in bot.commands}


@pytest.fixture
def refusals(monkeypatch):
    """The key of each refusal that is raised, in the bot or in a worker."""
    keys, create = [], Refusal.__init__

    def note(refusal, key, **details):
        keys.append(key)
        create(refusal, key, **details)

    monkeypatch.setattr(Refusal, "__init__", note)
    return keys


async def refusals_of(club, refusals, example):
    """Type an example where it makes sense, and then put the server back as it was."""
    command = example.split()[0]
    await club.say(
        "!mots ajouter liste:volcans magma", "!mots ajouter licence", "!mots debannir guerre"
    )
    await club.say({"!propose": "!pendu", "!saut": "!batman"}.get(command, "!aide"))
    line = example.replace("\\|", "|").replace("#jeux", club.channel.mention)
    files = [("input", made_up(2021, 2).encode())] if command == "!sub" else []
    refusals.clear()
    answer = await club.say(line, files=files)
    raised = set(refusals) if answer else {"no answer"}
    resets = ("config prefixe !", "config langue fr", "config longueur 25", "stop")
    await club.say(*(f"{club.env.bot.user.mention} {reset}" for reset in resets))
    return raised


async def test_every_documented_example_is_understood(club, refusals):
    examples = set(re.findall(r"`(![a-z-]+ [^`\[…]+)`", EVERYTHING))
    found = {each: await refusals_of(club, refusals, each) for each in sorted(examples)}
    # The file is of another puzzle, so this shows that the name was read.
    assert found.pop("!sub 2020 jour 1") == {"sub-mix-up"}
    assert {example: raised for example, raised in found.items() if raised} == {}
    assert len(examples) > 35


@pytest.mark.parametrize(
    "example",
    [
        "!pendu anmaux",
        "!batman 40",
        "!config delai x",
        "!scores hier",
        "!mots ajoute x",
        "!xyzzy a",
    ],
)
async def test_an_example_that_is_not_understood_would_be_noticed(club, refusals, example):
    assert await refusals_of(club, refusals, example)


def test_the_documented_hangman_options_are_the_real_ones():
    words = set(re.findall(r"[a-z]+", " ".join(re.findall(r"`([^`]+)`", page("playing.md")))))
    assert set(MODES) | set(TIERS) <= words
    assert {THEMES[word] for word in words if word in THEMES} == set(THEME_KEYS)


def test_the_documented_settings_are_the_real_ones():
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert tuple(re.findall(r"^#?([A-Z_]+)=", example, re.MULTILINE)) == NAMES
    assert tuple(re.findall(r"^\| `([A-Z_]+)`", page("hosting.md"), re.MULTILINE)) == NAMES


def test_the_documented_calls_of_recre_and_make_are_the_real_ones():
    calls = re.findall(r"`recre((?: [^`]+)?)`", EVERYTHING.replace("`recre restore`", ""))
    typed = (call.replace("[--seed N]", "--seed 1").replace(" ID", " 1").split() for call in calls)
    parsed = {
        parser().parse_args(call).command
        for call in typed
        if call[:1] not in (["--help"], ["--version"])
    }
    assert parsed == {None, *re.search(r"\{(.+?)\}", parser().format_usage())[1].split(",")}

    targets = re.search(r"\.PHONY: (.+)", (ROOT / "Makefile").read_text(encoding="utf-8"))[1]
    assert set(re.findall(r"(?:`|^|\()make ([a-z]+)", EVERYTHING, re.MULTILINE)) == set(
        targets.split()
    )


def test_the_documented_replay_opens():
    example = re.search(r"```json\n(.+?)```", page("formats.md"), re.DOTALL)[1]
    assert read_replay(example.encode()).ending == "won"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r'(?:\]\(|src=")(?!http|#)([^)"#]+)', PAGES[path])
    assert [link for link in links if not (path.parent / link).exists()] == []
