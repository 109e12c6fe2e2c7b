"""Commands, taps, faults, restarts and jumps of the clock, in a seeded random order.

CI plays two seeds. To play others, such as 2 to 51, and see what each one reached:

    RANDOM_PLAY_SEEDS=2-51 pytest tests/random_play -rP
"""

import os

import pytest

from tests.random_play import actions, checks
from tests.random_play.play import Play

CI_SEEDS = (0, 1)
# Each of CI's seeds must reach all of these. If a change in the bot sends one of them down a path
# that misses some, put another seed in its place.
TO_REACH = {
    *("clue", "ban", "unban", "exclusion", "end of an exclusion", "menu", "import", "evil jump"),
    *("move in a conversation", "refused board", "outage in a round", "erasure"),
    *("ban of a word on a live board", "masked board", "masked message"),
    "erasure beside a live board",
    *("name sought on disk", "id sought on disk", "restore of other scores"),
    *("private round played", "command beside a solo round", "command beside a daily round"),
}


def seeds():
    first, _, last = os.environ.get("RANDOM_PLAY_SEEDS", "").partition("-")
    return range(int(first), int(last or first) + 1) if first else CI_SEEDS


async def take_a_checked_step(play, action):
    traces, private = checks.erased_traces(play), checks.private_rounds(play)
    await play.take_step(action)
    boards = checks.live_boards(play)
    checks.no_secret_is_given_away(play)
    checks.no_banned_word_is_shown(play, boards)
    checks.no_erased_member_is_shown(play, boards)
    checks.no_erased_member_is_on_disk(play, traces)
    checks.private_rounds_change_only_by_their_buttons(play, private, checks.private_rounds(play))


@pytest.mark.parametrize("seed", seeds())
async def test_the_bots_promises_hold_whatever_happens(club, seed, tmp_path):
    play = Play(club, seed)
    await play.set_up()
    backup = checks.Backup(play, tmp_path)
    deck = [action for action, times in actions.DECK.items() for _ in range(times)]
    play.dice.shuffle(deck)
    deck.append(actions.let_an_erasure_end)

    for number, action in enumerate(deck):
        try:
            await take_a_checked_step(play, action)
        except Exception as error:
            error.add_note(f"At step {number}, {action.__name__}: {play.step.controls}")
            raise
        if number % 20 == 0:
            checks.totals_are_the_sums_of_the_results(play)
        if number >= len(deck) // 3:
            await backup.take_once()

    checks.each_interaction_has_one_first_answer(play)
    checks.nothing_is_posted_in_the_conversation(play)
    checks.totals_are_the_sums_of_the_results(play)
    assert play.reached["points added up"]
    await backup.gives_its_days_scores()

    missed = TO_REACH - set(+play.reached)
    print(f"Reached: {dict(play.reached)}\nMissed: {sorted(missed)}")
    assert not missed or seed not in CI_SEEDS
