"""Where a channel's board stands on its way to Discord. Every transition is in this file."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from bot.delivery.sending.errors import THREAD_IS_ARCHIVED, UNKNOWN_MESSAGE, Undelivered

MAX_ATTEMPTS = 6


class State(IntEnum):
    """What a board still needs. Where two states are asked for, the later in this list wins."""

    SHOWN = auto()  # it needs nothing
    # It is up to date but above the chat, and is to be posted again when requests allow.
    STRANDED = auto()
    TO_EDIT = auto()  # to be brought up to date where it stands
    TO_FOLLOW = auto()  # to be posted at the bottom, or else edited while requests are short
    TO_POST = auto()  # to be posted at the bottom
    ABANDONED = auto()  # its channel is gone or closed, so nothing more is tried


class Retry(Enum):
    NOW = auto()
    AFTER_A_PAUSE = auto()
    # Once another board has gone through, which shows that Discord is back.
    AFTER_ANY_SUCCESS = auto()
    AT_THE_NEXT_MOVE = auto()  # Discord is still failing
    NOT_UNASKED = auto()  # Discord has refused the board. A later move tries again, after a pause


@dataclass(slots=True)
class Progress:
    state: State = State.SHOWN
    failures: int = 0  # in a row
    is_plain: bool = False  # the channel has refused a picture

    @property
    def is_outdated(self) -> bool:
        return State.TO_EDIT <= self.state <= State.TO_POST

    def need(self, state: State) -> None:
        """Add a need. A stranded board that has to be edited is posted again instead."""
        is_both = {self.state, state} == {State.STRANDED, State.TO_EDIT}
        self.state = State.TO_FOLLOW if is_both else max(self.state, state)

    def begin(self) -> State:
        """Start an attempt, and return what it must do. Later needs wait for the next attempt."""
        attempted = self.state
        if attempted != State.ABANDONED:
            self.state = State.SHOWN
        return attempted

    def succeeded(self, attempted: State, *, is_left_above: bool) -> None:
        self.failures = 0
        if is_left_above and attempted != State.TO_EDIT:
            self.need(State.STRANDED)

    def failed(self, error: Undelivered, *, may_post: bool) -> Retry:
        self.failures += 1
        has_attempts = self.failures < MAX_ATTEMPTS
        if error.is_temporary:
            if has_attempts:
                return Retry.AFTER_A_PAUSE
            is_first_stall = self.failures == MAX_ATTEMPTS
            return Retry.AFTER_ANY_SUCCESS if is_first_stall else Retry.AT_THE_NEXT_MOVE
        if error.code in (UNKNOWN_MESSAGE, THREAD_IS_ARCHIVED):
            self.need(State.TO_POST)
            can_retry = may_post
        else:
            # A 403 may be about the picture alone, so the board is tried once without it.
            can_retry = self.is_plain = error.status == 403 and not self.is_plain
        return Retry.NOW if can_retry and has_attempts else Retry.NOT_UNASKED

    def stay_above(self) -> None:
        """Leave a stranded board where it is."""
        if self.state == State.STRANDED:
            self.state = State.SHOWN
