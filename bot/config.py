"""The operator's settings: the environment first, then `.env` in the working directory."""

import asyncio
import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import dotenv
import platformdirs

from bot.core.refusal import Refusal
from bot.plumbing.decoding import read_text
from bot.plumbing.worker_pool import Worker
from bot.services.server_settings import LANGUAGE_NAMES, MAX_PREFIX, is_prefix
from bot.store.backups import Backups
from bot.text.spelling import fold

T = TypeVar("T")

NAMES = (
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DATABASE_PATH",
    "BACKUP_PATH",
    "COMMAND_PREFIX",
    "DEFAULT_LANGUAGE",
    "LOG_LEVEL",
    "MESSAGE_CONTENT",
    "REQUESTS_PER_SECOND",
)
_LOG_LEVELS = {name.lower(): name for name in ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")}
_BOOLEANS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


class BadSetting(Exception):
    """The message tells the operator what to change."""


@dataclass(frozen=True, slots=True)
class Config:
    database_path: Path
    token: str = field(default="", repr=False)
    prefix: str = "!"
    language: str = "fr"
    log_level: str = "INFO"
    message_content: bool = True
    requests_per_second: int = 50
    backup_path: Path | None = None

    @property
    def backups(self) -> Backups:
        folder = self.backup_path or self.database_path.with_name("backups")
        return Backups(self.database_path, folder)


def load_config(*, reads_token: bool = True) -> Config:
    values = _filled(_read_dotenv(Path(".env"))) | _filled(os.environ)

    def choice(name: str, choices: Mapping[str, T], default: str, expected: str) -> T:
        value = values.get(name, default)
        if fold(value) not in choices:
            raise BadSetting(f"{name} must be {expected}. Change it in .env or the environment.")
        return choices[fold(value)]

    prefix = values.get("COMMAND_PREFIX", "!")
    if not is_prefix(prefix):
        raise BadSetting(
            f"COMMAND_PREFIX must be 1 to {MAX_PREFIX} characters, such as ! or r?.\n"
            "It may not hold a space, ` or \\, nor start with / < @ or #."
        )
    budget = values.get("REQUESTS_PER_SECOND", "50")
    if not re.fullmatch("[1-9][0-9]{0,8}", budget):
        raise BadSetting(
            "REQUESTS_PER_SECOND must be a whole number: 50, unless Discord has raised your limit."
        )
    default_path = platformdirs.user_data_path("recre", appauthor=False) / "recre.sqlite3"
    return Config(
        database_path=_path(values, "DATABASE_PATH") or default_path.absolute(),
        token=re.sub(r"(?i)^bot\s+", "", _token(values)) if reads_token else "",
        prefix=prefix,
        language=choice("DEFAULT_LANGUAGE", LANGUAGE_NAMES, "fr", "fr or en"),
        log_level=choice("LOG_LEVEL", _LOG_LEVELS, "INFO", "DEBUG, INFO, WARNING or ERROR"),
        message_content=choice("MESSAGE_CONTENT", _BOOLEANS, "true", "true or false"),
        requests_per_second=int(budget),
        backup_path=_path(values, "BACKUP_PATH"),
    )


def _path(values: Mapping[str, str], name: str) -> Path | None:
    if name not in values:
        return None
    if re.search(r"[\x00-\x1f]|^\\[^\\]", values[name]):
        raise BadSetting(
            f"{name} cannot be read as a path: between double quotes, \\n or \\\\ stands for"
            f" another character.\nWrite it without the quotes, as in {name}=C:\\folder\\file"
        )
    return Path(values[name]).expanduser().absolute()


def _token(values: Mapping[str, str]) -> str:
    if not (file := _path(values, "DISCORD_TOKEN_FILE")):
        return values.get("DISCORD_TOKEN", "")
    if "DISCORD_TOKEN" in values:
        raise BadSetting("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Remove one of them.")
    if not file.is_file():  # the name is not repeated, since it may be the token itself
        raise BadSetting("DISCORD_TOKEN_FILE names no file. Give the path of the token's file.")
    if not (token := _unwrapped(_read(file))):
        raise BadSetting(f"{file}, which DISCORD_TOKEN_FILE names, is empty. Put the token in it.")
    return token


def _read_dotenv(path: Path) -> Mapping[str, str | None]:
    return dotenv.dotenv_values(stream=io.StringIO(_read(path))) if path.is_file() else {}


def _read(path: Path) -> str:
    try:
        return asyncio.run(_decode(path.read_bytes()))
    except OSError as error:
        raise BadSetting(f"{path.absolute()} cannot be read: {error.strerror}.") from error
    except Refusal as error:
        raise BadSetting(f"{path.absolute()} is not plain text. Save it as UTF-8.") from error


async def _decode(data: bytes) -> str:
    worker = Worker()
    try:
        return await worker.run(read_text, data)
    finally:
        await worker.stop()


def _filled(values: Mapping[str, str | None]) -> dict[str, str]:
    """The settings that have a value."""
    return {name: value for name in NAMES if (value := _unwrapped(values.get(name) or ""))}


def _unwrapped(value: str) -> str:
    """A value without the spaces and quotes that come with pasting."""
    return value.strip().strip("\"'“”‘’").strip()
