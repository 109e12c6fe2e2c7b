import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

from bot.config import NAMES, Config
from bot.demo.world import open_world

ROOT = Path(__file__).parents[2]


def demo(folder, lines, *arguments):
    environment = {name: value for name, value in os.environ.items() if name not in NAMES}
    environment |= {"PYTHONPATH": str(ROOT), "DATABASE_PATH": "real.db", "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "bot", "demo", *arguments]
    done = subprocess.run(
        command, input=lines.encode(), cwd=folder, env=environment, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def test_a_piped_demo_plays_all_three_games(tmp_path):
    (tmp_path / "my input.txt").write_text("down 2\nforward 3\n")
    lines = [
        *(
            "\ufeff!pendu secret",
            "[Choisir] licence",
            "e",
            "bob: e",
            "bob: [Indice]",
            "bob: licence",
        ),
        *("!defi", "[Mot du jour]", "[E]", "!batman solo", "[Jouer]", "[Abandonner]"),
        *("", "!batman 1 2 1 0 0", "b_o_b: 0 1", "!profil @b_o_b"),
        *("!sub < my input.txt", "!sub < missing.txt", "x" * 5000, *["!scores"] * 20),
    ]
    shown = demo(tmp_path, "\r\n".join(lines))
    for expected in (
        *("Tu es alice", "tu connais le mot", "_ _ _ E _ _ E", "💡 bob", "L I C E N C E"),
        *("[A…Z]", "Défi · Pendu", "alice : E", "Solo · Batman", "Partie arrêtée"),
        *("(0, 0) → D ⬇️", "💣 (0, 1)", "👤 b_o_b", "Partie 2 : 18", "missing.txt :", "refuserait"),
    ):
        assert expected in shown
    assert shown.count("🥇") == 20
    assert not re.search(r"\*\*|\|\||`|\\|##|\]\(", shown)
    assert [path.name for path in tmp_path.iterdir()] == ["my input.txt"]


def test_a_seed_gives_the_same_rounds(tmp_path):
    lines = "!pendu\n!stop\n!batman\n!stop\n"
    assert demo(tmp_path, lines, "--seed", "3") == demo(tmp_path, lines, "--seed", "3")


async def test_no_action_of_a_demo_waits_for_a_timer_that_is_nearly_due(tmp_path):
    async with open_world(Config(tmp_path), 1, may_delete=False) as world:
        before = world.env.now()
        with world.env._bot_scope():
            asyncio.get_running_loop().call_later(0.05, lambda: None)
        await world.member("bob").send(world.channel, "!pendu")
        assert world.env.now() == before
