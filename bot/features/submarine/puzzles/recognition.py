"""Which puzzle a text is for. In doubt, the member is asked rather than given a wrong answer."""

import math
import re
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.doubts import Doubt, doubt_about
from bot.features.submarine.puzzles.fingerprints import FITS, Known
from bot.features.submarine.puzzles.measures import Sample
from bot.features.submarine.puzzles.naming import Name, Puzzle
from bot.features.submarine.puzzles.questions import Question

_CLEAR_OF_OTHERS = 1.3  # a puzzle that fits is certain only if every other is further than this
_NEAR = 2.9  # a puzzle within this distance is offered as a button
_ALIKE_SHARES = 0.7  # so is a puzzle whose mix of characters is within this gap
_SHORTEST_SURE = 8  # characters. A shorter number or key could be any puzzle's
_HAND_MADE = 60  # characters. A shorter text may look like any puzzle by chance
_LONGEST_TEST = 1000  # characters
_SHORT_LIST = re.compile(r"(?=.*\D)[0-9,\s]{,20}", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Recognised:
    puzzle: Puzzle
    doubts: list[Doubt]


class Likeness:
    """How one text compares with every puzzle."""

    def __init__(self, sample: Sample, known: Known) -> None:
        self._sample = sample
        self._known = known
        self._distances = {puzzle: each.distance(sample) for puzzle, each in known.items()}
        self._example_of = [each for each in known if sample.digest in known[each].examples]

    def recognise(self, name: Name) -> Recognised | None:
        """The puzzle whose real input or example the text is, or None if it is hand-made or cut."""
        if examples := [each for each in self._example_of if name.allows(each)]:
            if len(examples) > 1:
                raise Question("sub-which", examples)
            return self.taken_as(examples[0])
        fitting = self._within(FITS)
        if not any(map(name.allows, fitting)):
            if not name.is_blank:
                self._refuse_mix_up(name)
            return None
        rivals = [each for each in self._within(_CLEAR_OF_OTHERS) if name.allows(each)]
        if len(rivals) > 1 or (name.is_blank and len(self._sample.text) < _SHORTEST_SURE):
            raise Question("sub-which", rivals)
        (puzzle,) = rivals
        found = self.taken_as(puzzle)
        if name.is_blank and _SHORT_LIST.fullmatch(self._sample.text):
            found.doubts.append(Doubt("short-list"))
        if twins := list(filter(name.is_a_slip_for, fitting)):
            found.doubts.append(Doubt("twin", twins, other=twins[0].name))
        return found

    def taken_as(self, puzzle: Puzzle) -> Recognised:
        """Accept the text as that puzzle's, with any doubt, unless no answer could be trusted."""
        sample, fingerprint = self._sample, self._known[puzzle]
        is_example, is_small = puzzle in self._example_of, fingerprint.dwarfs(sample.text)
        if (is_example or is_small) and not fingerprint.trusts_as_example(sample):
            raise Refusal("sub-example-unsolvable", puzzle=puzzle.name)
        if is_example:
            return Recognised(puzzle, [Doubt("example")])
        if fingerprint.is_grid:
            refuse_broken_grid(sample)
        doubt = doubt_about(sample, fingerprint)
        return Recognised(puzzle, [doubt] if doubt else [])

    def is_a_test_of(self, puzzle: Puzzle) -> bool:
        """Whether the text is a published example, or too small to be a damaged real input."""
        text = self._sample.text
        is_tiny = len(text) < _LONGEST_TEST and self._known[puzzle].dwarfs(text)
        return is_tiny or puzzle in self._example_of

    def look_alikes(self, name: Name) -> list[Puzzle]:
        """The puzzles to offer: those that nearly fit, and then those with the same characters."""
        sample = self._sample
        gaps = {
            puzzle: each.share_gap(sample)
            for puzzle, each in self._known.items()
            if not each.foreign(sample) and not each.lacking(sample) - {"\n", "-"}
        }
        widest_gap = _ALIKE_SHARES + 2 / math.sqrt(len(sample.text))  # a short text is noisy
        alike = [each for each in sorted(gaps, key=gaps.__getitem__) if gaps[each] < widest_gap]
        return list(filter(name.allows, dict.fromkeys([*self._within(_NEAR), *alike])))

    def could_be_hand_made_for(self, puzzle: Puzzle) -> bool:
        return puzzle in self._known and not self._known[puzzle].foreign(self._sample)

    def _within(self, distance: float) -> list[Puzzle]:
        near = (each for each in self._known if self._distances[each] <= distance)
        return sorted(near, key=self._distances.__getitem__)

    def _refuse_mix_up(self, name: Name) -> None:
        """Ask which puzzle is meant, if the text does not fit the one named but may fit another."""
        named, size = name.puzzle, len(self._sample.text)
        others = self._within(FITS)
        if named:
            nearer = self._within(min(_NEAR, self._distances[named]))
            next_door = [each for each in nearer if each.is_next_to(named)]
            if size < _HAND_MADE and self.could_be_hand_made_for(named):
                others = [each for each in next_door if each in others]
            else:
                others = others or next_door
        if self._example_of and size >= _SHORTEST_SURE:
            others = self._example_of
        if others:
            raise Question("sub-mix-up", others, other=others[0].name)


def refuse_broken_grid(sample: Sample) -> None:
    *whole_rows, last = map(len, sample.rows)
    if len(whole_rows) > 1 and set(whole_rows) == {whole_rows[0]} and last < whole_rows[0]:
        raise Refusal("sub-broken-grid", last=last, width=whole_rows[0])
