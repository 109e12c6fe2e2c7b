"""What the process that `tests.forking` forks does once, so that its children need not."""

import gc
import importlib

from bot.core.wording import LOCALES, _bundle
from bot.features.submarine.puzzles.fingerprints import fingerprints
from bot.plumbing.decoding import read_text

for name in ("bot.cli", "bot.hosting.check", "python_calamine", "tests.forking", "xlsxwriter"):
    importlib.import_module(name)
for path in LOCALES[0].glob("*/*.ftl"):
    _bundle(path)
read_text("été".encode())
fingerprints()
gc.freeze()
