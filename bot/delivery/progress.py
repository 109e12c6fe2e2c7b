"""Where a channel's board stands on its way to Discord. Every transition is in this file."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from bot.delivery.errors import THREAD_IS_ARCHIVED, UNKNOWN_MESSAGE, Undelivered

MAX_ATTEMPTS = 6


class State(IntEnum):
    """What a board still needs. Of two states, the later one prevails."""

    SHOWN = auto()  # nothing
    STRANDED = auto()  # it is up to date but above the chat, and comes down once there is room
    TO_EDIT = auto()  # to be brought up to date where it stands
    TO_FOLLOW = auto()  # to be posted at the bottom, or else edited while requests are short
    TO_POST = auto()  # to be posted at the bottom
    ABANDONED = auto()  # its channel is gone or closed, so nothing more is tried


class Retry(Enum):
    NOW = auto()
    AFTER_A_PAUSE = auto()
    AFTER_ANY_SUCCESS = auto()  # of another board, which shows that Discord is back
    AT_THE_NEXT_MOVE = auto()  # Discord is still failing
    NOT_UNASKED = auto()  # Discord has refused. A later move may still try, after a pause


@dataclass(slots=True)
class Progress:
    state: State = State.SHOWN
    failures: int = 0  # in a row
    is_plain: bool = False  # the channel has refused a picture

    @property
    def is_outdated(self) -> bool:
        return State.TO_EDIT <= self.state <= State.TO_POST

    def need(self, state: State) -> None:
        """A board keeps the most that has been asked of it."""
        is_both = {self.state, state} == {State.STRANDED, State.TO_EDIT}
        self.state = State.TO_FOLLOW if is_both else max(self.state, state)

    def begin(self) -> State:
        """Gives what this attempt must do. What is asked from now on is for the next one."""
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
            # The picture may be all that was refused. If plain text is too, it was not that.
            can_retry = self.is_plain = error.status == 403 and not self.is_plain
        return Retry.NOW if can_retry and has_attempts else Retry.NOT_UNASKED

    def stay_above(self) -> None:
        """A stranded board need not come down after all."""
        if self.state == State.STRANDED:
            self.state = State.SHOWN
