"""`make screenshots`: the README's pictures."""

from pathlib import Path

from tools.browser import WebDemo, web_demo

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def save(demo: WebDemo, name: str) -> None:
    demo.page.wait_for_function("[...document.images].every(image => image.complete)")
    demo.page.mouse.move(0, 0)
    demo.page.wait_for_timeout(1000)
    demo.last_message.scroll_into_view_if_needed()
    demo.last_message.screenshot(path=FOLDER / f"{name}.png")


def play_daily_word(demo: WebDemo, name: str, letters: str) -> None:
    demo.become(name)
    demo.channel.get_by_role("button", name="Mot du jour").click()
    demo.shows("7 essais")
    for letter in letters:
        if "Le mot était" not in demo.last_message.inner_text():
            demo.press(letter, f"{name} : {letter}")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with web_demo(seed=4) as demo:
        demo.say("!pendu secret", "Choisir le mot")
        demo.fill_form("Choisir le mot", "récréation", "10 lettres", note="Quand la cloche sonne")
        demo.become("bob")
        for letter in "ESAR":
            demo.press(letter, f"bob : {letter}")
        save(demo, "friends")
        demo.fill_form("Proposer un mot", "récréation", "bob trouve le mot")

        demo.say("!pendu", "Tout le monde joue")
        for name, letter in zip(("alice", "chloé", "david", "emma"), "eaus", strict=True):
            demo.become(name)
            demo.say(letter, f"{name} : {letter.upper()}")
        save(demo, "hangman")

        demo.say("!batman 40 60 14 6 6", "départ")
        demo.say("23 33", "#1")
        demo.become("david")
        demo.say("32 47", "#2")
        save(demo, "hunt")

        demo.say("!defi", "Mot du jour")
        for name, letters in (("alice", "ERISNLGO"), ("bob", "AEIOULRSTGN")):
            play_daily_word(demo, name, letters)
        demo.say("!defi", "bob")
        save(demo, "daily")


if __name__ == "__main__":
    main()
