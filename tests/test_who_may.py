"""Every command and control, tried by an ordinary member, a moderator and a manager."""

import itertools
import re

import pytest

from bot.features.lists.options import ACTIONS, Action
from bot.features.lists.reading.tables import Choices
from bot.features.lists.screen.tickets import Ticket
from cogs.base import BaseCog
from tests.club import text_of
from tests.loopback.friends import Friends
from tests.wording import says
from tools.loopback import payloads
from tools.loopback.messages import text_of as text_of_payload
from tools.loopback.payloads import OWNER_ID
from tools.loopback.process import running
from tools.loopback.server import LoopbackDiscord

# Each rank may do all that those before it may.
MEMBER, MODERATOR, MANAGER, ONLY_ITS_ASKER = range(4)
PEOPLE = {"bob": MEMBER, "mod": MODERATOR, "alice": MANAGER}
REFUSED = re.compile("Il faut la permission|il faut l’avoir lancée|à quelqu’un d’autre")

# Who may, and a typed line with the slash options that say the same. carol starts the rounds.
COMMANDS = [
    (MEMBER, "pendu", {}),
    (MEMBER, "propose e", {"proposition": "e"}),
    (MEMBER, "indice", {}),
    (MEMBER, "batman", {}),
    (MEMBER, "saut 1 1", {"x": 1, "y": 1}),
    (MEMBER, "sub up 1", {"texte": "up 1"}),
    (MEMBER, "defi", {}),
    (MEMBER, "match", {}),
    (MEMBER, "revoir", {}),
    (MEMBER, "scores", {}),
    (MEMBER, "profil", {}),
    (MEMBER, "oublie-moi", {}),
    (MEMBER, "aide", {}),
    (MODERATOR, "stop pendu", {"jeu": "hangman"}),
    (MODERATOR, "solve", {}),
    (MODERATOR, "exclure", {}),
    (MODERATOR, "exclure <@{erin}>", {"membre": "erin"}),
    (MODERATOR, "reintegrer <@{dave}>", {"membre": "dave"}),
    (MANAGER, "config", {}),
    (MANAGER, "config plafond 1", {"plafond": 1}),
    (MANAGER, "effacer-scores", {}),
    (MANAGER, "scores effacer", None),
    (MANAGER, "mots ajouter lave", {"action": "add", "mots": "lave"}),
    (MANAGER, "mots retirer magma", {"action": "remove", "mots": "magma"}),
    (MANAGER, "mots bannir lave", {"action": "ban", "mots": "lave"}),
    (MANAGER, "mots debannir bicot", {"action": "unban", "mots": "bicot"}),
    (MANAGER, "mots liste", {"action": "list"}),
    (MANAGER, "mots vider", {"action": "clear"}),
    (MANAGER, "mots bilan", {"action": "report"}),
]
LESSON = "dichotomy 0 9 9 9 0 0 3 5 4"
TICKET = Ticket(1, 0, Choices()).line
CONTROLS = [
    (MEMBER, "key:{hangman} a"),
    (MEMBER, "ask-word:{hangman}"),
    (MEMBER, "word:{hangman}"),
    (MEMBER, "hint:{hangman} 0"),
    (MEMBER, "secret:"),
    (MEMBER, "hangman-again:"),
    (MEMBER, "ask-jump:{hunt}"),
    (MEMBER, "jump:{hunt}"),
    (MEMBER, "jump-to:{hunt} 3 3"),
    (MEMBER, "hunt-again:"),
    (MEMBER, f"lesson:{LESSON}"),
    (MEMBER, f"lesson-code:{LESSON}"),
    (MEMBER, f"lesson-page:1 {LESSON}"),
    (MEMBER, "give-up:1"),
    (MEMBER, "show-board:1"),
    (MEMBER, "daily:hunt"),
    (MEMBER, "daily-card:"),
    (MEMBER, "daily-remind:"),
    (MEMBER, "daily-unremind:1"),
    (MEMBER, "match-again:2 hunt"),
    (MEMBER, "match-place:1 1"),
    (MEMBER, "scores:total 1"),
    (MANAGER, "greeting-announce:"),
    (MANAGER, "greeting-language:fr"),
    (MANAGER, "reset-scores:0"),
    (MANAGER, "list-words:serveur"),
    (MANAGER, "list-results:serveur"),
    (MANAGER, "list-add: "),
    (MANAGER, "list-details:1"),
    (MANAGER, f"list-screen:{TICKET}"),
    (MANAGER, f"list-choose:{TICKET}"),
    (MANAGER, f"list-remarks:{TICKET}"),
    (MANAGER, f"list-import:{TICKET}"),
    (MANAGER, "list-undo:1 1"),
    (MANAGER, "list-clear:1"),
    (ONLY_ITS_ASKER, "ask-secret:{carol}"),
    (ONLY_ITS_ASKER, "sub-pick:{carol}-1-0 2021 2"),
    (ONLY_ITS_ASKER, "sub-pick:{carol}-1-0 2021 2 anyway"),
    (ONLY_ITS_ASKER, "sub-lines:{carol}-1-0 2021 2 1"),
    (ONLY_ITS_ASKER, "forget:{carol}"),
]


@pytest.fixture
async def ids(club):
    club.moderator("mod")
    ids = {name: club.member(name).id for name in ("bob", "carol", "dave", "erin")}
    await club.say("!mots ajouter magma", f"!exclure <@{ids['dave']}>")
    await club.say("carol: !pendu ||anticipait||", "carol: !batman 99 99 99")
    return ids | dict(club.sql("SELECT game, id FROM rounds"))


async def check(club, needed, rank, attempt, what):
    before = club.tables()
    is_refused = bool(REFUSED.search(await attempt))
    assert is_refused == (rank < needed), what
    assert not is_refused or club.tables() == before, what


async def test_nothing_is_missing_from_the_tables(club):
    bot = club.env.bot
    typed = {line.split()[0] for _, line, _ in COMMANDS}
    slash = {line.split()[0] for _, line, options in COMMANDS if options is not None}
    assert typed == {command.name for command in bot.commands}
    assert slash | {"Résoudre"} == {command.name for command in bot.tree.get_commands()}
    actions = {line.split()[1] for _, line, _ in COMMANDS if line.startswith("mots")}
    assert {ACTIONS[action] for action in actions} == set(Action)
    cogs = [cog for cog in bot.cogs.values() if isinstance(cog, BaseCog)]
    controls = {action for cog in cogs for action in cog.controls}
    assert {control.partition(":")[0] for _, control in CONTROLS} == controls


@pytest.mark.parametrize("name", PEOPLE)
async def test_typed_commands(club, ids, name):
    for needed, line, _ in COMMANDS:
        await check(club, needed, PEOPLE[name], club.say(f"{name}: !{line.format(**ids)}"), line)


@pytest.mark.parametrize("name", PEOPLE)
async def test_slash_commands(club, ids, name):
    async def answer(command, options):
        if "membre" in options:
            options = {"membre": club.member(options["membre"])}
        result = await club.slash(command, name, **options)
        return text_of(result.response) if result.response else ""

    # A server may show any command to anyone, so Discord's own default must not be the guard.
    for command in club.env.backend.commands[None].values():
        command["default_member_permissions"] = None
    for needed, line, options in COMMANDS:
        if options is not None:
            await check(club, needed, PEOPLE[name], answer(line.split()[0], options), line)


@pytest.mark.parametrize("name", PEOPLE)
async def test_controls(club, ids, name):
    for needed, control in CONTROLS:
        tapping = club.tap(f"{control.format(**ids)}:0", name)
        await check(club, needed, PEOPLE[name], tapping, control)


ANYWHERE = "pendu propose indice batman saut sub revoir oublie-moi aide stop solve"


async def test_in_a_conversation_on_a_server_that_the_bot_is_not_on(database):
    """There, even that server's owner has no say over anything but the conversation's rounds."""
    members = itertools.count(10)  # each asks once, so that no cooldown is met
    async with LoopbackDiscord([1]) as discord, running(discord, database.parent):
        friends = Friends(discord, database, server_id=5 << 22, moderators={OWNER_ID})
        for game in ("pendu", "batman"):
            await friends.slash(2, game)
        for needed, line, options in COMMANDS:
            name = line.split()[0]
            if name in ANYWHERE.split():
                answer = text_of_payload(await friends.slash(next(members), name, **options))
                assert bool(REFUSED.search(answer)) == (needed > MEMBER), line
                assert not says(answer, "server-only"), line
            elif options is not None:
                assert says(text_of_payload(await friends.slash(OWNER_ID, name)), "server-only")
        for needed, control in CONTROLS:
            if needed == MANAGER:
                tap = await discord.use(
                    friends.channel, OWNER_ID, 1, payloads.button(f"{control}:0")
                )
                assert says(text_of_payload((await friends.answers(tap))[0]), "server-only"), (
                    control
                )
