"""`make screenshots`: one picture of each game, for the README."""

from pathlib import Path
from random import Random

from tools.browser import WebDemo, web_demo

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def save(demo: WebDemo, name: str) -> None:
    demo.page.wait_for_function("[...document.images].every(image => image.complete)")
    demo.page.mouse.move(0, 0)
    demo.page.wait_for_timeout(1000)
    demo.last_message.scroll_into_view_if_needed()
    demo.last_message.screenshot(path=FOLDER / f"{name}.png")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with web_demo(seed=4) as demo:
        demo.say("!pendu secret", "Choisir le mot")
        demo.fill_form("Choisir le mot", "récréation", "10 lettres")
        demo.become("bob")
        for letter in "esaulm":
            demo.say(letter, f"bob : {letter.upper()}")
        save(demo, "hangman")

        demo.say("!batman 40 60 14 6 6", "départ")
        demo.say("26 30", "#1")
        demo.say("14 20", "#2")
        save(demo, "hunt")

        random = Random(1)
        words = random.choices(("forward", "down", "up"), (4, 4, 2), k=180)
        demo.say("!sub " + " ".join(f"{word} {random.randint(1, 9)}" for word in words), "Partie 2")
        save(demo, "submarine")


if __name__ == "__main__":
    main()
