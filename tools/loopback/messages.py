"""The bot's messages: what stands in each channel, and all that has been shown."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from aiohttp import web
from discord.utils import time_snowflake

from tools.loopback import payloads
from tools.loopback.http import (
    BODY,
    FILES,
    INVALID_BODY,
    MISSING_ACCESS,
    UNKNOWN_MESSAGE,
    Refused,
    answer,
)
from tools.loopback.payloads import BOT_ID, Json

PRIVATE, COMPONENTS_V2 = 1 << 6, 1 << 15


@dataclass(frozen=True, slots=True)
class Shown:
    """A message of the bot's, at the moment that it appeared or was edited."""

    at: float
    id: int
    text: str


@dataclass(frozen=True, slots=True)
class Fault:
    status: int
    code: int = 0
    after_posting: bool = False  # the message is posted, but the bot is told that it failed


# How a direct message is refused, when that is the member's doing and when it is not.
CLOSED_DIRECT = (Fault(403, 50007), Fault(400, 50007), Fault(403, 50278))
BOT_HELD_BACK = (Fault(403, 40003), Fault(403, 20026))


class Messages:
    def __init__(self, now: Callable[[], float]) -> None:
        self.ids = _ids(now)
        self.shown: defaultdict[int, list[Shown]] = defaultdict(list)
        self.standing: defaultdict[int, dict[int, Json]] = defaultdict(dict)
        self.private: dict[int, Json] = {}
        self.faults: deque[Fault] = deque()  # each answers one send
        self.closed: set[int] = set()  # channels that refuse the bot, whatever its permissions say
        # By channel of direct messages, how Discord refuses a post there.
        self.refusing: dict[int, Fault] = {}
        self.origin = ""
        self._files: dict[int, Mapping[str, bytes]] = {}
        self._held: dict[int, list[Json]] = {}  # each message's files, listed in it or not
        self._nonces: dict[tuple[int, str], int] = {}
        self._waiters: defaultdict[int, list[asyncio.Future[Shown]]] = defaultdict(list)

    def next_shown(self, channel_id: int) -> asyncio.Future[Shown]:
        self._waiters[channel_id].append(asyncio.get_running_loop().create_future())
        return self._waiters[channel_id][-1]

    def attach(self, id: int, files: Mapping[str, bytes]) -> list[Json]:
        self._files[id] = files
        return [
            {"id": str(next(self.ids)), "filename": name, "size": len(data)}
            | dict.fromkeys(("url", "proxy_url"), f"{self.origin}/files/{id}/{name}")
            for name, data in files.items()
        ]

    def create(self, channel_id: int, body: Json, files: Mapping[str, bytes]) -> Json:
        flags = body.get("flags", 0)
        message = payloads.message(next(self.ids), channel_id, BOT_ID, flags=flags)
        return self._show(message, body, files)

    def change(self, channel_id: int, id: int, body: Json, files: Mapping[str, bytes]) -> Json:
        message = self.private.get(id) or self.standing[channel_id].get(id)
        if not message:
            raise Refused(404, UNKNOWN_MESSAGE)
        # An edit can switch a message to Components V2, but never back.
        flags = message.get("flags", 0) | body.get("flags", 0) & COMPONENTS_V2
        return self._show(message | {"flags": flags}, body, files)

    def remove(self, channel_id: int, id: int) -> web.Response:
        if not (self.private.pop(id, None) or self.standing[channel_id].pop(id, None)):
            raise Refused(404, UNKNOWN_MESSAGE)
        self._files.pop(id, None)
        self._held.pop(id, None)
        return web.Response(status=204)

    async def post(self, request: web.Request) -> web.Response:
        channel_id, body = int(request.match_info["channel"]), request[BODY]
        if channel_id in self.closed:
            raise Refused(403, MISSING_ACCESS)
        fault = self.faults.popleft() if self.faults else self.refusing.get(channel_id)
        if fault and not fault.after_posting:
            raise Refused(fault.status, fault.code)
        key = channel_id, body["nonce"]
        if key not in self._nonces:
            self._nonces[key] = int(self.create(channel_id, body, request[FILES])["id"])
        if fault:
            raise Refused(fault.status)
        if self._nonces[key] not in self.standing[channel_id]:
            raise Refused(404, UNKNOWN_MESSAGE)
        return answer(self.standing[channel_id][self._nonces[key]])

    async def edit(self, request: web.Request) -> web.Response:
        return answer(self.change(*_address(request), request[BODY], request[FILES]))

    async def delete(self, request: web.Request) -> web.Response:
        return self.remove(*_address(request))

    async def download(self, request: web.Request) -> web.Response:
        data = self._files.get(int(request.match_info["id"]), {}).get(request.match_info["name"])
        return web.Response(body=data, status=404 if data is None else 200)

    def _show(self, message: Json, body: Json, files: Mapping[str, bytes]) -> Json:
        id, channel_id = int(message["id"]), int(message["channel_id"])
        for field, empty in (("content", ""), ("embeds", []), ("components", [])):
            message[field] = (body if field in body else message).get(field) or empty
        _check_layout(message)
        held = self._files_after(message, body, files)
        shown_ids = _link_thumbnails(message, held)
        self._held[id] = held
        message["attachments"] = [file for file in held if file["id"] not in shown_ids]
        if message["flags"] & PRIVATE:
            self.private[id] = message
            return message
        self.standing[channel_id][id] = message
        shown = Shown(time.perf_counter(), id, text_of(message))
        self.shown[channel_id].append(shown)
        for waiter in self._waiters.pop(channel_id, ()):
            if not waiter.done():
                waiter.set_result(shown)
        return message

    def _files_after(self, message: Json, body: Json, files: Mapping[str, bytes]) -> list[Json]:
        """A file is kept only if the edit lists its id and its name."""
        id = int(message["id"])
        held = self._held.get(id, [])
        if files:
            return self.attach(id, files)
        if "attachments" not in body:  # reports differ on what this does, so a panel gets the worst
            return [] if message["flags"] & COMPONENTS_V2 else held
        listed = [(each["id"], each.get("filename")) for each in body["attachments"]]
        return [file for file in held if (file["id"], file["filename"]) in listed]

    def lose_files(self, id: int) -> None:
        """As another edit would."""
        del self._held[id]


def text_of(message: Json) -> str:
    parts = [message["content"]]
    for embed in message["embeds"]:
        parts += [embed.get("title"), embed.get("description")]
        parts += [field["value"] for field in embed.get("fields", ())]
    parts += [part.get("content") for part in walk(message.get("components", ()))]
    return "\n".join(filter(None, parts))


def walk(components: Iterable[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        yield from walk([*part.get("components", ()), *filter(None, [part.get("accessory")])])


def _check_layout(message: Json) -> None:
    """The limits that the OpenAPI description leaves out."""
    parts = list(walk(message["components"]))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if message["flags"] & COMPONENTS_V2:
        is_bare = not (message["content"] or message["embeds"])
        fits = is_bare and len(parts) <= 40 and len(text_of(message)) <= 4000
    else:
        rows = [row["type"] for row in message["components"]]
        fits = len(message["content"]) <= 2000 and rows == [1] * min(5, len(rows))
    if not fits or len(set(ids)) < len(ids):
        raise Refused(400, INVALID_BODY)


def _link_thumbnails(message: Json, files: Iterable[Json]) -> set[str]:
    """Give each thumbnail the address and the id of its file. Returns those ids."""
    by_url = {url: f for f in files for url in (f"attachment://{f['filename']}", f["url"])}
    shown = [part["media"] for part in walk(message["components"]) if "media" in part]
    for media in shown:
        if not (file := by_url.get(media["url"])):
            raise Refused(400, INVALID_BODY)
        media.update(url=file["url"], attachment_id=file["id"])
    return {media["attachment_id"] for media in shown}


def picture_of(message: Json) -> str | None:
    """The id of the file that a message shows. A panel's is not among its attachments."""
    parts = walk(message["components"])
    ids = [part["media"]["attachment_id"] for part in parts if "media" in part]
    return next(iter(ids + [file["id"] for file in message["attachments"]]), None)


def _ids(now: Callable[[], float]) -> Iterator[int]:
    """Ids that grow, and that hold the time at which each was made."""
    id = 0
    while True:
        id = max(id + 1, time_snowflake(datetime.fromtimestamp(now(), UTC)))
        yield id


def _address(request: web.Request) -> tuple[int, int]:
    return int(request.match_info["channel"]), int(request.match_info["id"])
