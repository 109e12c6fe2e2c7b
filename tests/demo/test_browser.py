import pytest

pytest.importorskip("playwright", reason="the browser test needs the dev extra: make dev")

from tools.browser import CHROMIUM, web_demo

# The demo follows this clock, so that a minute of idleness passes in three seconds.
# It also ticks without a pause, so that every action meets a tick.
HURRIED = """
import runpy, time
import bot.demo.browser
bot.demo.browser._TICK_SECONDS = 0
clock = time.perf_counter
time.perf_counter = lambda: 20 * clock()
runpy.run_module("bot", run_name="__main__")
"""


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_two_members_play_in_the_browser_and_a_timer_is_seen():
    with web_demo(seed=1, python=("-c", HURRIED)) as demo:
        demo.say("!config delai 1440", "1 440 min")
        demo.say("!pendu secret", "Choisir le mot")
        demo.fill_form("Choisir le mot", "licence", "_ _ _ _ _ _ _")
        demo.become("bob")
        demo.press("E", "_ _ _ E _ _ E")
        demo.fill_form("Proposer un mot", "licence", "bob trouve le mot")

        demo.say("!defi", "Mot du jour")
        demo.press("Mot du jour", "qu’à toi")
        demo.press("E", "bob : E")

        demo.say("!batman 40 60 14", "départ")
        sizes = "() => [...document.images].map(image => image.naturalWidth)"
        demo.page.wait_for_function(f"({sizes})().includes(600)")
        assert {240, 600} <= set(demo.page.evaluate(sizes))  # the gallows and the building
        demo.become("emma")
        demo.say("20 30", "emma")

        demo.become("alice")
        demo.say("!config delai 1", "Réglages enregistrés")
        demo.shows("Temps écoulé")
