import json
import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.core.round import Move, Player, Round
from bot.core.rules import Ending
from bot.core.seat import Seat
from bot.core.wording import Wording
from bot.features.review.replay import write_replay
from bot.games.hangman.options import Mode
from bot.games.hangman.review import review as review_hangman
from bot.games.hangman.rules import Hangman, Setup
from bot.games.hunt.options import parse_hunt_options
from bot.games.hunt.review import review as review_hunt
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.zones import Window
from tests.club import FORMATS, read_replay


def remarks(round, lexicon):
    t = Wording("en")
    is_hunt = round.game == "hunt"
    return (review_hunt(round, t) if is_hunt else review_hangman(round, lexicon, t)).remarks


def random_round(kind, seed, lexicon):
    dice = Random(seed)
    if kind in ("dictionary", "evil"):
        game = Hangman.begin(Setup("élégant", "fr", Mode(kind)))
        moves = dice.choices([*"abcdeéfghijlnt?", "élément", "elegant"], k=12)
    else:
        game = new_hunt(parse_hunt_options(f"9 9 6 {kind}"), dice)
        moves = [Window(dice.randint(-1, 9), dice.randint(0, 8)) for _ in range(9)]
    round = Round(
        111, Seat.of_channel(222, 333), type(game).__name__.lower(), Player(444, "x"), "", game
    )
    for move in moves:
        unseen = frozenset(range(dice.randint(0, 9), 9))
        with suppress(Refusal):
            answer = round.state.judge(
                move, *[unseen] if round.game == "hunt" else [dice, lexicon.words]
            )
            round = round.after(Move(Player(987654321, "zoé"), move, answer))
        if round.ending:
            return round
    return replace(round, ending=Ending.STOPPED)


kinds = st.sampled_from(["dictionary", "evil", "expert", "chaud"])


@given(kinds, st.integers())
def test_replaying_a_rounds_moves_gives_its_state(french, kind, seed):
    round = random_round(kind, seed, french)
    data = write_replay(round)
    again = read_replay(data)
    assert (again.state, again.ending) == (round.state, round.ending)
    assert b"987654321" not in data
    for remark in remarks(again, french):
        before, after = re.search(r"· (\d+) → (\d+)", remark.replace(",", "")).groups()
        assert 1 <= int(after) <= int(before)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@given(kinds, st.integers(0, 5), st.data())
def test_a_tampered_file_is_refused_or_can_be_reviewed(french, kind, seed, data):
    document = json.loads(write_replay(random_round(kind, seed, french)))
    slots = [(document, key) for key in document] + [
        (document["setup"], key) for key in document["setup"]
    ]
    slots += [(move, index) for move in document["moves"][:2] for index in range(3)]
    holder, key = data.draw(st.sampled_from(slots))
    holder[key] = data.draw(json_values)
    with suppress(Refusal):
        round = read_replay(json.dumps(document).encode())
        assert len(remarks(round, french)) == len(round.moves)


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('"version": 1', '"version": 2', "replay-newer"),
        ('"recre-replay"', '"other"', "replay-damaged"),
        ('"ending": "won"}', '"ending": "wo', "replay-damaged"),
        ('"z", "miss"', '"z", "hit"', "replay-impossible-move"),
        ('"won"', '"lost"', "replay-impossible"),
        ('"licence", "language"', '"x", "language"', "replay-impossible"),
    ],
)
def test_each_kind_of_bad_file_has_its_refusal(old, new, key):
    text = (FORMATS / "replay-1-hangman.json").read_text(encoding="utf-8")
    assert old in text
    with pytest.raises(Refusal) as refusal:
        read_replay(text.replace(old, new).encode())
    assert refusal.value.key == key


@pytest.mark.parametrize(
    ("name", "steps", "ending"),
    [
        ("hangman", 4, "won"),
        ("evil", 2, "stopped"),
        ("hunt", 3, "won"),
        ("warm", 2, "lost"),
        ("evil-hunt", 5, "won"),
    ],
)
def test_files_of_version_1_open(name, steps, ending):
    round = read_replay((FORMATS / f"replay-1-{name}.json").read_bytes())
    assert (len(round.state.steps), round.ending, round.moves[0].player.name) == (
        steps,
        ending,
        "alice",
    )


async def test_half_of_a_character_in_a_name_is_no_error(club):
    data = (FORMATS / "replay-1-hangman.json").read_bytes().replace(b'[["', b'[["\\ud800')
    assert b"ud800" in data and "licence" in await club.say("!revoir", files=[("a.json", data)])
    assert read_replay(await club.board.attachments[0].read()).ending == "won"


def changed(name, setup=(), moves=()):
    """A sample file with another setup and other moves, as a stopped round."""
    document = json.loads((FORMATS / f"replay-1-{name}.json").read_bytes())
    document["setup"].update(setup)
    document |= {"moves": [["alice", *move] for move in moves], "ending": "stopped"}
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("name", "setup"),
    [
        *[("hangman", {"word": word}) for word in ("Licence", "r2d2", "or", "a" * 26)],
        ("hangman", {"word": "a", "mode": "server"}),
        ("hangman", {"written": "Potence"}),
        ("hangman", {"language": "de"}),
        ("hangman", {"tier": "impossible"}),
        ("hangman", {"theme": "volcanoes"}),
        ("hangman", {"clue": 7}),
        ("hangman", {"list_name": 7}),
        *[("hunt", {"par": par}) for par in (0, 101)],
        ("hunt", {"width": 40.0}),
        ("hunt", {"height": 10_001}),
        ("hunt", {"bomb": [5, 5]}),
    ],
    ids=str,
)
def test_a_setup_that_no_round_could_have_is_refused(name, setup):
    with pytest.raises(Refusal, match=r"^replay-impossible$"):
        read_replay(changed(name, setup))


@pytest.mark.parametrize(
    ("name", "setup"),
    [
        *[("hangman", {"word": word}) for word in ("mot", "a" * 25)],
        ("hangman", {"word": "or", "mode": "server", "written": "Or", "clue": "un métal"}),
        *[("hunt", {"par": par}) for par in (1, 100)],
    ],
    ids=str,
)
def test_a_setup_at_a_limit_opens_and_is_written_again_as_it_was(name, setup):
    data = changed(name, setup)
    assert json.loads(write_replay(read_replay(data))) == json.loads(data)


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("hangman", [("?", "hint z")]),
        ("hangman", [("?", "hit c")]),
        ("hangman", [("a" * 25, "miss"), ("a" * 26, "miss")]),
        ("hangman", [("Z", "miss")]),
        ("hangman", [("7", "miss")]),
        ("hangman", [("œ", "miss")]),
        ("hangman", [("z", "miss"), ("z", "miss")]),
        ("hangman", [("z", "miss potence")]),
        ("evil", [("e", "miss LAPIN")]),
        ("evil", [("e", "miss chat")]),
        ("evil", [("e", "miss lapin"), ("a", "miss merle")]),
        ("evil", [("lapin", "miss table"), ("e", "miss lapin")]),
        ("evil", [("e", "hit lapin")]),
        ("hunt", [("20 20", "UL")]),
        ("hunt", [("20 20", "DR late")]),
        ("hunt", [("40 0", "outside")]),
        ("hunt", [("20 20", "DR"), ("20 20", "again")]),
    ],
    ids=str,
)
def test_a_move_that_no_round_could_have_is_refused_by_its_number(name, moves):
    with pytest.raises(Refusal, match="replay-impossible-move") as refusal:
        read_replay(changed(name, moves=moves))
    assert refusal.value.details == {"number": len(moves)}
