import csv
import io
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.features.lists.formulas import defused, restored
from bot.features.lists.sheets import csv_file

TEXTS = st.text("a1 ,;|:\t\n\"'=+-@", max_size=8)


@settings(max_examples=300)
@given(TEXTS)
@example("Leo,=1+1,")
@example("a +1 b:@SUM(1) -1+1")
@example('Leo,"=1+1"')
def test_no_cell_is_a_formula_whichever_separator_splits_the_file(name):
    text = csv_file([(name, 3), ("word", name)]).decode("utf-8-sig")
    for separator in ";,\t|":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert [cell for cell in cells if re.match(r"\s*[=+\-@]", cell)] == []
    assert not re.search(r"[ :]([=+@]\w|-\w+\+)", text)
    assert restored(defused(name)) == name


@pytest.mark.parametrize("text", ["2 + 2 = 4", "il fait -5", "ends in '-ing'", "a@b.fr", "x=1"])
def test_ordinary_text_is_written_and_read_as_it_is(text):
    assert defused(text) == restored(text) == text
