"""What the process that `tests.forking` forks does once, so that its children need not."""

import gc
import importlib
from functools import cache
from types import SimpleNamespace

from fluent.syntax import FluentParser

from bot.core import wording
from bot.features.submarine.puzzles.fingerprints import fingerprints
from bot.plumbing.decoding import read_text

for name in ("bot.cli", "bot.hosting.check", "python_calamine", "tests.forking", "xlsxwriter"):
    importlib.import_module(name)
# A bot unloads its messages once it has started, and would parse each file again.
parser = SimpleNamespace(parse=cache(FluentParser(with_spans=False).parse))
wording.FluentParser = lambda **_: parser
for path in wording.LOCALES[0].glob("*/*.ftl"):
    wording._bundle(path)
read_text("été".encode())
fingerprints()
gc.freeze()
