"""Requests and answers, as Discord writes them."""

import json
import math
import re
from typing import Any

from aiohttp import web

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_INTERACTION = 10003, 10008, 10062
ALREADY_ANSWERED, MISSING_ACCESS, INVALID_BODY = 40060, 50001, 50035
TOO_MANY_FOLLOW_UPS, EXPIRED_TOKEN = 40094, 50027
UPLOADS_ARE_LIMITED = 400001


class Refused(Exception):
    def __init__(self, status: int, code: int = 0, **fields: object) -> None:
        body = {"message": "Refused", "code": code, "retry_after": 0.2, **fields}
        self.response = answer(body, status)


class Banned(Refused):
    """It is Discord's firewall that answers, so there is no JSON and no `Via`."""

    def __init__(self, seconds: float) -> None:
        headers = {"Retry-After": str(math.ceil(seconds))}
        self.response = web.Response(text="error code: 1015", status=429, headers=headers)


def answer(data: object, status: int = 200) -> web.Response:
    # discord.py wants exactly this content type, and retries a 429 only if it came through a proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def read(request: web.Request) -> None:
    """Put the JSON under `body`, and the uploads under `files`."""
    data, files = await request.read(), {}
    if boundary := request.headers.get("Content-Type", "").partition("boundary=")[2]:
        # Split here: aiohttp's reader would take half of the stand-in's time in a benchmark.
        for part in (b"\r\n" + data).split(f"\r\n--{boundary}".encode())[1:-1]:
            headers, _, content = part.partition(b"\r\n\r\n")
            if name := re.search(r'filename="(.*?)"', headers.decode()):
                files[name[1]] = content
            else:
                data = content
    request[BODY], request[FILES] = json.loads(data) if data else None, files


BODY = web.RequestKey[Any]("body")
FILES = web.RequestKey[dict[str, bytes]]("files")
