"""Recognises the bot's messages by their keys, so that rewording one breaks no test."""

import re

from fluent.runtime.errors import FluentReferenceError

from bot.core.wording import Wording

_ANYTHING = "\ue000"


def says(text, key, language="fr", **values):
    """Whether a text holds that message. A value that is not given may be anything.

    A number that picks the singular or the plural must be given, unless the plural is meant.
    """
    try:
        message = Wording(language, _ANYTHING)(key, **values)
    except FluentReferenceError as missing:
        return says(text, key, language, **values, **{str(missing).split()[-1]: _ANYTHING})
    if "`/" in text:  # where the bot cannot read chat, examples are slash commands
        message = re.sub(f"`{_ANYTHING}[^`]*`", _ANYTHING, message)
    return bool(re.search(re.escape(message).replace(_ANYTHING, ".*?"), text, re.DOTALL))
