"""The manual names the real commands, settings and files, and all of them."""

import re
from pathlib import Path

import pytest

from bot.cli import parser
from bot.config import NAMES
from bot.games.hangman.options import MODES, THEME_KEYS, THEMES, TIERS
from tests.club import read_replay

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


async def test_every_documented_example_is_understood(club):
    examples = set(re.findall(r"`(![a-z-]+ [^`\[…]+)`", EVERYTHING))
    await club.say("!mots ajouter liste:volcans magma")
    for example in sorted(examples):
        line = example.replace("\\|", "|").replace("#jeux", club.channel.mention)
        answer = await club.say(line)
        assert not re.search("ne connais pas|ne comprends pas|Par exemple", answer), example
        mention = club.env.bot.user.mention
        await club.say(
            *(f"{mention} {reset}" for reset in ("config prefixe !", "config langue fr"))
        )
    assert len(examples) > 35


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
