"""What a step of the random play may be. `DECK`, at the end, says how often each comes."""

from string import ascii_lowercase

from simcord.results import ResponseMessage

from tests.club import parts_of
from tests.random_play.checks import ERASURE_SECONDS, live_boards

LINES = (
    *("!pendu", "!pendu solo", "!pendu diabolique", "!pendu serveur", "!indice", "!defi", "!defi"),
    *("!batman 12 12", "!batman 9 9 chaud", "!batman solo", "!match 2", "!match 2 batman 5 5"),
    *("!stop pendu", "!stop batman", "!revoir pendu", "!scores", "!profil", "!oublie-moi"),
    *("!scores effacer {first}", "!config plafond 9", "!config annonces jeux", "!config langue en"),
    *("!config fuseau Pacific/Auckland", "!config fuseau America/Toronto", "!mots liste"),
    *("!propose {move}", "!saut 1 1"),
)
SLASH = (("pendu", {"solo": True}), ("batman", {}), ("defi", {}), ("indice", {}), ("stop", {}))
JUMPS = (3, 6, 6, 30, 700, 9 * 3600, 3 * 24 * 3600)
NIGHT = 10 * 3600


async def type_a_command(play):
    line = play.dice.choice(LINES).format(first=play.members["first"].name, move=_move(play))
    play.step.changes_the_zone = "fuseau" in line
    await _say(play, line)
    if play.step.changes_the_zone:  # simcord fires no overdue timer until its clock moves
        await play.club.wait(0.001)


async def type_a_move(play):
    await _say(play, _move(play))


async def win_a_word(play):
    """Blind play seldom scores, and the checks need scores."""
    await _say(play, "!stop pendu", by="manager")
    await _say(play, "!pendu")
    live = "rounds WHERE purpose = '' AND game = 'hangman' AND ending IS NULL"
    for (word,) in play.club.sql(f"SELECT json_extract(setup, '$.word') FROM {live}"):
        await _say(play, word)


async def use_a_slash_command(play):
    command, options = play.dice.choice(SLASH)
    await play.step.member.slash(play.club.channel, command, **options)


async def tap(play, place=None, among=5):
    """Any button or menu of any recent message."""
    member = play.step.member
    if messages := _with_controls(play, member, place or play.club.channel)[-among:]:
        message = play.dice.choice(messages)
        if controls := _controls(message):
            # The keys must not crowd out the buttons below them.
            control = play.dice.choice(play.dice.choice([controls, controls[-3:]]))
            await _use(play, member, message, control)


async def command_beside_a_private_round(play):
    """Give the commands that could most easily be taken for a private round's own buttons."""
    owners = play.club.sql("SELECT owner_id, game FROM rounds WHERE owner_id AND ending IS NULL")
    members = {each.id: each for each in play.members.values()}
    if not owners:
        await open_a_private_round(play)
        return
    owner_id, game = play.dice.choice(owners)
    member = play.step.member = members[owner_id]
    command = play.dice.choice(["stop", "indice" if game == "hangman" else "solve"])
    await member.slash(play.club.channel, command)
    await _say(play, f"!{command}")
    await _say(play, "!propose e" if game == "hangman" else "!saut 2 2")


async def open_a_private_round(play):
    member, channel = play.step.member, play.club.channel
    if play.dice.random() < 0.5:
        await member.slash(channel, play.dice.choice(["pendu", "batman"]), solo=True)
        return
    await _say(play, "!defi")
    cards = _with_controls(play, member, channel)
    tries = [(card, part) for card in cards for part in _controls(card, "daily:")]
    if tries:
        await _use(play, member, *play.dice.choice(tries[-2:]))


async def choose_a_word(play, place=None):
    member = play.step.member
    if not place:
        await _say(play, "!stop pendu", by="manager")
    asked = await member.slash(place or play.club.channel, "pendu", mode="secret")
    if asked.modal:
        clue = " ".join(["comme", *play.rude_words])
        await member.submit_modal(asked, {"text": play.new_word(), "note": clue})
        play.reached["clue"] += any("comme" in each.text for each in play.step.said)


async def hunt_an_evil_bomb(play):
    await _say(play, "!stop batman", by="manager")
    await _say(play, f"!batman diabolique {play.dice.randint(3, 9)} {play.dice.randint(3, 9)}")
    is_evil = "json_extract(setup, '$.evil')"
    before = _moves(play, is_evil)
    await _say(play, f"{play.dice.randrange(3)} {play.dice.randrange(3)}")
    play.reached["evil jump"] += _moves(play, is_evil) > before


async def converse(play):
    """Play where the bot is not. It reads no chat there."""
    place, roll, is_there = play.conversation, play.dice.random(), "purpose = 'conversation'"
    before = _moves(play, is_there)
    if roll < 0.2:
        await choose_a_word(play, place)
    elif roll < 0.7:
        command = play.dice.choice(["pendu", "pendu", "batman", "indice", "stop"])
        await play.step.member.slash(place, command)
        await tap(play, place, among=1)
    else:
        await tap(play, place)
    play.reached["move in a conversation"] += _moves(play, is_there) > before


async def ban(play):
    """Ban a word that a live board shows, or else any other. Then ask for the members' names."""
    words = [*play.rude_words, *(each.name for each in play.members.values())]
    if not (boards := live_boards(play)):
        await _say(play, "!pendu")
        await _say(play, play.dice.choice(ascii_lowercase))
        boards = live_boards(play)
    shown = [word for word in words if word in boards]
    hidden = [word for word in play.secrets() if word.isalpha()]
    word = play.dice.choice(shown if shown and play.dice.random() < 0.7 else words + hidden)
    await _say(play, f"!mots bannir {word}", by="manager")
    play.banned.add(word)
    play.reached["ban"] += _is_banned(play, word)
    play.reached["ban of a word on a live board"] += word in shown
    await _say(play, "!scores")


async def unban(play):
    word = play.dice.choice(sorted(play.banned) or play.rude_words)
    was_banned = _is_banned(play, word)
    play.banned.discard(word)
    await _say(play, f"!mots debannir {word}", by="manager")
    play.reached["unban"] += was_banned and not _is_banned(play, word)


async def exclude(play):
    member = play.members[play.dice.choice(["first", "second"])]
    await _say(play, f"!exclure {member.mention} {play.dice.choice(['1m', '7j'])}", by="manager")
    play.reached["exclusion"] += member.id in _excluded(play)


async def let_back_in(play):
    if not _excluded(play):
        await exclude(play)
    present = [each for each in play.members.values() if each.id in _excluded(play)]
    for member in present:
        await _say(play, f"!reintegrer {member.mention}", by="manager")
        play.reached["end of an exclusion"] += member.id not in _excluded(play)


async def import_a_file(play):
    """Open a file's private screen and use a menu. The screen is sometimes left open."""
    club, manager = play.club, play.members["manager"]
    rows = (f"{play.new_word()};comme {rude};{play.new_word()}" for rude in play.rude_words)
    file = ("mots.csv", "\n".join(rows).encode())
    before = club.sql("SELECT count(*) FROM list_words")
    await manager.slash(club.channel, "mots", action="add", fichier=file)
    screen = _with_controls(play, manager, club.channel)[-1]
    menu = play.dice.choice([part for part in _controls(screen) if "options" in part])
    await _use(play, manager, screen, menu)
    if play.dice.random() < 0.8:
        for button in _controls(screen, "list-import"):
            await _use(play, manager, screen, button)
    play.reached["import"] += club.sql("SELECT count(*) FROM list_words") > before


async def be_forgotten(play):
    """Leave a name on a live board, and then ask to be erased."""
    member = play.step.member
    for line in ("!pendu", play.dice.choice(ascii_lowercase), "!oublie-moi"):
        await _say(play, line)
    prompt = _with_controls(play, member, play.club.channel)[-1]
    (button,) = _controls(prompt, "forget")
    await _use(play, member, prompt, button)


async def have_a_first_board_refused(play):
    club, game = play.club, play.dice.choice(["pendu", "batman"])
    refused = "SELECT count(*) FROM rounds WHERE purpose = '' AND ending = 'stopped'"
    await _say(play, f"!stop {game}", by="manager")
    before = club.sql(refused)
    path, status = f"/channels/{club.channel.id}/messages", play.dice.choice([400, 403])
    club.env.inject_error("POST", path, status=status, times=None)
    await _say(play, f"!{game}")
    club.env.backend.faults.clear()
    play.reached["refused board"] += club.sql(refused) > before


async def wait(play, seconds=None):
    seconds = seconds or play.dice.choice(JUMPS)
    await play.club.wait(seconds)
    play.step.seconds = seconds


async def let_an_erasure_end(play):
    await wait(play, ERASURE_SECONDS)


async def restart(play):
    await play.restart()


async def go_down_for_a_night(play):
    play.reached["outage in a round"] += bool(
        play.club.sql("SELECT 1 FROM rounds WHERE ending IS NULL")
    )
    await play.restart(down_for=NIGHT)
    await play.club.wait(1)  # simcord fires no overdue timer until its clock moves
    play.step.seconds = NIGHT


async def _say(play, line, by=None):
    member = play.members[by] if by else play.step.member
    play.step.has_a_command |= member is play.step.member and line.startswith("!")
    await member.send(play.club.channel, line)


def _move(play):
    dice = play.dice
    blind = [dice.choice(ascii_lowercase), f"{dice.randrange(9)} {dice.randrange(9)}"]
    return dice.choice([*blind, dice.choice(play.rude_words), *play.secrets()])


def _with_controls(play, member, place):
    """The messages that have controls. `place.history` would copy them all, which is slow."""
    env = play.club.env
    messages = env.backend.messages.get(place.id, {}).values()
    return [ResponseMessage(env, m) for m in messages if m.components and m.visible_to(member.id)]


def _controls(message, action=""):
    usable = (part for part in parts_of(message) if not part.get("disabled"))
    return [part for part in usable if "custom_id" in part and part["custom_id"].startswith(action)]


async def _use(play, member, message, control):
    if "options" in control:
        value = play.dice.choice(control["options"])["value"]
        await member.select(message, [value], custom_id=control["custom_id"])
        play.reached["menu"] += 1
        return
    result = await member.click(message, custom_id=control["custom_id"])
    if result.modal:
        # A word that is chosen must be new, or its round's end would give another's secret away.
        is_chosen = result.modal["custom_id"].startswith("secret")
        await member.submit_modal(result, {"text": play.new_word() if is_chosen else _move(play)})


def _moves(play, where):
    return len(play.club.sql(f"SELECT 1 FROM moves JOIN rounds ON id = round_id WHERE {where}"))


def _is_banned(play, word):
    return bool(play.club.sql("SELECT 1 FROM banned_words WHERE word = ?", word))


def _excluded(play):
    return [id for (id,) in play.club.sql("SELECT member_id FROM exclusions")]


DECK = {
    tap: 56,
    type_a_command: 38,
    type_a_move: 32,
    use_a_slash_command: 12,
    converse: 12,
    wait: 12,
    ban: 7,
    choose_a_word: 6,
    command_beside_a_private_round: 6,
    open_a_private_round: 4,
    win_a_word: 4,
    unban: 4,
    import_a_file: 3,
    hunt_an_evil_bomb: 3,
    be_forgotten: 3,
    have_a_first_board_refused: 3,
    restart: 2,
    go_down_for_a_night: 2,
    exclude: 2,
    let_back_in: 2,
}
