import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.core.reply import PLAIN_ROOM
from bot.core.wording import Wording, slash_examples
from bot.resources import DATA

ROOT = Path(__file__).parents[2]


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):
        self.names |= {"name"} if node.id.name == "list-command" else set()


def messages(language):
    """Each key, with the variables that it uses."""
    found = {}
    for path in (DATA / "locales" / language).glob("*.ftl"):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                parts = {f"{entry.id.name}.{part.id.name}": part.value for part in entry.attributes}
                for key, pattern in (parts | {entry.id.name: entry.value}).items():
                    if pattern:
                        assert key not in found
                        found[key] = Variables(pattern).names
    return found


def test_both_languages_have_the_same_messages_and_variables():
    assert messages("fr") == messages("en")


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_message_formats_and_fits(language):
    for key, variables in messages(language).items():
        for number in (0, 1, 2):
            text = Wording(language, "!")(key, **dict.fromkeys(variables - {"p", "chat"}, number))
            assert 0 < len(text) < PLAIN_ROOM
            assert text.isascii() or not key.startswith("chart")
    assert len(Wording(language)("gallows-phrase").split()) == 7


def test_the_code_and_the_messages_name_the_same_keys():
    paths = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    known = messages("fr")
    asked = set(
        re.findall(
            r"""\b(?:t|\w*Refusal|NoRound|JobTooHeavy|Restarting|OtherPuzzle|Question|UnreadCheck|because|kind)\(\s*["']([\w.-]+)["']""",
            code,
        )
    )
    assert asked - known.keys() == set()

    # Any string of the code may be a key, with each of its {fields} standing for anything.
    strings = set(re.findall(r"""(?=["']((?:[\w.-]|\{[\w.]*\})+)["'])""", code))
    shapes = [re.sub(r"\\\{.*?\\\}", r"[\\w.-]+", re.escape(text)) for text in strings]
    any_key = re.compile("|".join(shape for shape in shapes if re.search("[a-z]{3}", shape)))
    # These are used by other messages.
    by_convention = ("themes", "by-reply", "line-advice", "list-command")
    by_convention += ("sub-damaged", "made-private-why")
    unused = [
        key for key in known if not any_key.fullmatch(key) and not key.startswith(by_convention)
    ]
    assert unused == []


def test_french_plurals():
    assert [Wording("fr")("windows", count=n) for n in (0, 1, 2)] == [
        "0 fenêtre",
        "1 fenêtre",
        "2 fenêtres",
    ]
    assert Wording("en")("windows", count=0) == "0 windows"


@pytest.mark.parametrize("language", ["fr", "en"])
async def test_without_chat_every_example_is_a_slash_command_that_exists(club, language):
    def name(part):
        return part["name_localizations"]["en-US"] if language == "en" else part["name"]

    tree, t = club.env.bot.tree, Wording(language, "@Récré ", reads_chat=False)
    commands = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    options = {name(each): {name(o): o for o in each.get("options", ())} for each in commands}
    for key, variables in messages(language).items():
        text = t(key, **dict.fromkeys(variables - {"p", "chat"}, 1))
        assert "@Récré" not in text or key.startswith("demo"), key
    for line in slash_examples(language).values():
        command, *given = re.split(r" (\w+):", line)
        for option, value in zip(given[::2], given[1::2], strict=True):
            choices = [name(each).lower() for each in options[command][option].get("choices", ())]
            assert not choices or any(value.lower() in choice for choice in choices), line
