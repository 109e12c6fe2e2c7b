"""Finds the source packages, or says what to install."""

from importlib import metadata
from pathlib import Path


class BuildError(Exception):
    """A problem that whoever runs the builder can fix."""


def debian_text(package: str, path: Path) -> str:
    if not path.is_file():
        raise BuildError(f"{path} is missing. Run: apt-get install {package}")
    return path.read_text(encoding="utf-8")


def pinned(package: str) -> metadata.Distribution:
    """The installed PyPI package. Another version than the pin could change the lists."""
    pins = Path(__file__).with_name("requirements.txt").read_text(encoding="utf-8").split()
    advice = "Run: pip install -r tools/words/requirements.txt"
    try:
        installed = metadata.distribution(package)
    except metadata.PackageNotFoundError:
        raise BuildError(f"{package} is missing. {advice}") from None
    if f"{package}=={installed.version}" not in pins:
        raise BuildError(f"{package} {installed.version} is not the pinned version. {advice}")
    return installed
