"""A message that Discord calls malformed is sent once more, as plain text."""

import logging
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import TypeVar

from bot.core.reply import PLAIN_ROOM, Reply, shortened
from bot.delivery.sending.errors import MALFORMED, Undelivered, delivering

T = TypeVar("T")
Send = Callable[[Reply], Awaitable[T]]
log = logging.getLogger(__name__)

_BUTTONS_KEPT = 5  # of a panel's


async def or_plain(reply: Reply, send: Send[T], send_plain: Send[T] | None = None) -> T:
    """Send a reply. The second attempt goes through `send_plain`, if that is given."""
    try:
        with delivering():
            return await send(reply)
    except Undelivered as error:
        if error.code != MALFORMED:
            raise
        _log_once(str(error))
    with delivering():
        return await (send_plain or send)(_plain(reply))


def _plain(reply: Reply) -> Reply:
    """The reply with no embed, panel or picture."""
    above = f"**{reply.title}**\n" if reply.title else ""
    below = f"\n{reply.banner}" if reply.banner else ""
    text = shortened(reply.without_picture().text, PLAIN_ROOM - len(above + below))
    buttons = reply.controls
    if reply.banner:  # only a panel can hold a keyboard, but the guess's form takes a letter too
        buttons = [button for button in buttons if len(button.label) > 1][:_BUTTONS_KEPT]
    # An emoji that Discord does not know is enough to make a button malformed.
    bare_buttons = [button._replace(emoji=None) for button in buttons]
    return Reply(above + text + below, files=reply.files, controls=bare_buttons)


@lru_cache(maxsize=100)  # the same complaint would otherwise be logged at every move
def _log_once(complaint: str) -> None:
    log.warning("Discord calls a message malformed, so it goes as plain text: %s", complaint)
