"""Everything is played on two servers of one bot, and neither sees or feels the other."""

import json
import re

from tests.club import pattern, private_text, text_of
from tests.loopback.friends import Friends
from tests.wording import says
from tools.loopback.messages import text_of as text_of_payload
from tools.loopback.payloads import OWNER_ID
from tools.loopback.process import running
from tools.loopback.server import LoopbackDiscord

DAY = 24 * 3600


async def play_everything(club, mark):
    """Every name, word and clue holds the mark. bob is on both servers."""
    player, rogue = f"player{mark}", club.member(f"rogue{mark}")
    await club.say(
        "!config annonces jeux", f"!mots bannir ban{mark}", f"!exclure {rogue.mention} 9j"
    )
    await club.say(f"!mots ajouter liste:list{mark} mot{mark} : clue{mark}")
    await club.say(f"!match 2 list{mark}", f"{player}: mot{mark}")
    await club.wait(6)
    await club.say(f"bob: mot{mark}", "!batman 20 20")
    await club.say("{}: {} {}".format(player, *club.setup("hunt")["bomb"]))
    await club.slash("pendu", by=player, liste=f"list{mark}", solo=True)
    await club.press("Proposer un mot", by=player, fill=f"mot{mark}")
    await club.say("!defi")
    card = club.board
    for name in (player, "bob"):
        await club.click("Mot du jour", name, card)
        assert "1 jour**" in await club.press("Proposer un mot", by=name, fill=daily_word(club))
    await club.say("bob: !sub", files=[(f"input{mark}", b"up 1\nup")])
    return [mark, *(str(id) for id in (rogue.id, club.member(player).id, club.channel.id))]


def daily_word(club):
    query = "SELECT setups FROM daily_challenges WHERE server_id = ? ORDER BY day DESC"
    return json.loads(club.sql(query, club.server.id)[0][0])["hangman"]["word"]


async def all_that_it_shows(club, mark):
    await club.say("bob: !sub ignorer", "!config", "!exclure", "!defi", "!revoir pendu", "!solve")
    await club.say("!scores", "!scores defi", "!scores mois", "!scores semaine derniere")
    await club.say("bob: !profil", "!mots liste")
    for action in ("list", "report"):
        await club.slash("mots", action=action, liste=f"list{mark}")
    names = await club.member("alice").autocomplete(club.channel, "pendu", "liste", "")
    texts = [str(names)]
    for member in club.members.values():
        for message in club.channel.history(viewer=member):
            files = [await file.read() for file in message.attachments]
            texts += [text_of(message), *(file.decode(errors="ignore") for file in files)]
    return "\n".join(texts)


async def test_nothing_of_either_server_shows_on_the_other(club):
    servers = {"north": club, "south": await club.neighbour("bob")}
    traces = {mark: await play_everything(each, mark) for mark, each in servers.items()}
    await club.wait(9 * 3600)  # past the announcements
    for mark, other in (("north", "south"), ("south", "north")):
        shown = await all_that_it_shows(servers[mark], mark)
        assert [trace for trace in traces[other] if trace in shown] == []
        for own in ("player", "list", "mot", "clue", "ban", "input"):
            assert own + mark in shown
        assert "Points : **14** (" in shown and re.search(r"bob · \*\*14\*\*", shown)
        assert "ne connais personne" in await servers[mark].say(f"!profil player{other}")


async def test_nothing_done_on_one_server_is_felt_on_the_other(club):
    south = await club.neighbour("bob")
    await play_everything(club, "north")
    await play_everything(south, "south")
    await south.slash("pendu", by="bob", solo=True)

    def south_rows():
        tables = club.tables().items()
        return {name: [row for row in rows if south.server.id in row] for name, rows in tables}

    await club.wait(10)
    before, words = south_rows(), club.sql("SELECT * FROM list_words WHERE list_id = 2")
    await club.say(f"!exclure {club.member('bob').mention}", "!mots bannir motsouth")
    await club.say(f"!reintegrer {south.member('roguesouth').id}", "!mots debannir bansouth")
    await club.say("!config plafond 1", "!config fuseau Pacific/Kiritimati", "!config delai 1")
    for control in ("reset-scores:0:0", "list-clear:2:0", "list-clear:1:0"):
        await club.tap(control)
    await club.say("!config langue en", "!config prefixe ?")
    await club.wait(120)
    assert south_rows() == before
    assert club.sql("SELECT * FROM list_words WHERE list_id = 2") == words != []
    assert "ta partie en cours" in private_text(await south.slash("pendu", by="bob", solo=True))
    assert pattern(await south.say("bob: !pendu listsouth"))
    assert "motsouth" in await south.say("bob: motsouth")

    club.env.backend.remove_guild(club.server.id)
    await club.wait(31 * DAY)
    assert "north" not in str(club.tables())
    assert "playersouth" in await south.say("!scores")


async def test_conversations_neither_see_nor_feel_a_server_or_each_other(database):
    async with LoopbackDiscord([1]) as discord, running(discord, database.parent):
        for line in (
            "mots bannir volcan",
            "config langue en",
            "config longueur 3",
            "pendu ||mer||",
        ):
            await discord.ask(1, OWNER_ID, f"!{line}")
        north, south = Friends(discord, database), Friends(discord, database, 78, server_id=5 << 22)
        board = await north.set_word("volcan")
        assert says(text_of_payload(await south.slash(3, "indice")), "hangman-no-round")
        assert says(text_of_payload(await south.tap(3, board, "V")), "round-gone")
        won, _ = await north.answers(await discord.slash(77, 3, "propose", proposition="volcan"), 2)
        assert says(text_of_payload(won), "ending.won")
        assert says(text_of_payload(await south.slash(3, "revoir")), "replay-nothing")
        for line in ("!revoir", "!scores", "!pendu"):
            assert not re.search("volcan|user3", (await discord.ask(1, 2, line)).text)
