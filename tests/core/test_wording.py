import re

from hypothesis import given
from hypothesis import strategies as st

from bot.core.wording import Wording

t = Wording("fr")
tricky = st.lists(
    st.sampled_from(
        [*"*_~|`\\\n#>-[]():a ", "@everyone", "<@1>", "https://x.y", "\u202e", "\ud800"]
    )
).map("".join)


@given(tricky)
def test_a_name_stays_text(name):
    shown = t.escaped(name, 32)
    assert not re.search(r"[*_~|`\\\n<>\[\]:\u202e\ud800]|@\w", re.sub(r"\\.", "", shown))


@given(tricky)
def test_a_quote_cannot_leave_its_code_span(text):
    assert re.fullmatch(r"`[^`\n\ud800]{1,125}`", t.quoted(text))
    assert "@everyone" not in t.quoted(text)
