"""`!batman`, `!saut`, `!solve`, and the controls of a hunt's board."""

from contextlib import suppress
from dataclasses import replace

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Button, Reply, Style, length
from bot.core.round import Round
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.rounds.moves import Moves
from bot.features.rounds.solo import Solo
from bot.features.rounds.stopping import Stopping
from bot.games.hunt.board import Action, jump_form, options_title
from bot.games.hunt.jumps import parse_jump
from bot.games.hunt.lesson.problem import Method, Problem
from bot.games.hunt.lesson.programs import program_reply
from bot.games.hunt.options import (
    FLAGS,
    MAX_JUMPS,
    MAX_SIDE,
    METHODS,
    Building,
    Flag,
    HuntOptions,
    parse_solve_options,
)
from bot.games.hunt.rules import Hunt, Setup
from bot.games.hunt.setup import DEFAULT_JUMPS
from bot.games.hunt.spec import HuntSpec
from bot.games.hunt.zones import Window
from cogs.base import MOVE, PUBLIC, BaseCog, Context, Interaction, call_of, control
from cogs.slash import choices, slash

Side = Range[int, 1, MAX_SIDE]
Jumps = Range[int, 1, MAX_JUMPS]
Coordinate = Range[int, 0, MAX_SIDE - 1]


class HuntCog(BaseCog):
    help_page = "hunt"
    works_anywhere = True
    server_help = "hunt-help-on-servers"
    help_topics = (
        *FLAGS,
        *("bombe", "bomb", "par", "coupe", "cut", "solveur", "solver", "pas à pas", "step by step"),
    )

    def __init__(self, bot: Recre) -> None:
        self._hunt = bot.games.find(HuntSpec)
        self._rounds = bot.rounds
        self._moves = bot.part(Moves)
        self._stopping = bot.part(Stopping)
        self._solo = bot.part(Solo)

    def start_button(self, t: Wording) -> Button:
        return Button(t("hunt-title"), "🦇", Action.AGAIN, "", Style.MAIN)

    @commands.command(name="batman", aliases=["hunt"])
    async def typed_start(self, ctx: Context, *, text: str = "") -> None:
        await self._start(ctx.call, self._hunt.read_options(text))

    @slash("hunt")
    async def slash_start(
        self,
        interaction: Interaction,
        width: Side | None = None,
        height: Side | None = None,
        jumps: Jumps | None = None,
        x: Coordinate | None = None,
        y: Coordinate | None = None,
        expert: bool = False,
        warm: bool = False,
        solo: bool = False,
        evil: bool = False,
    ) -> None:
        given = {Flag.EXPERT: expert, Flag.WARM: warm, Flag.SOLO: solo, Flag.EVIL: evil}
        flags = frozenset(flag for flag, is_set in given.items() if is_set)
        options = HuntOptions(_building(width, height, jumps, _window(x, y)), flags)
        await self._start(call_of(interaction), options)

    @commands.command(name="saut", aliases=["jump"], extras=MOVE)
    async def typed_jump(self, ctx: Context, *, text: str = "") -> None:
        await self._moves.play_command(ctx.call, self._hunt, parse_jump(text))

    @slash("jump", extras=MOVE)
    async def slash_jump(
        self, interaction: Interaction, x: Coordinate, y: Coordinate | None = None
    ) -> None:
        jump = x if y is None else Window(x, y)
        await self._moves.play_command(call_of(interaction), self._hunt, jump)

    @commands.command(name="solve", aliases=["resoudre"])
    async def typed_solve(self, ctx: Context, *, text: str = "") -> None:
        await self._solve(ctx.call, parse_solve_options(text))

    @slash("solve", extras=PUBLIC)
    @app_commands.choices(method=choices("solve-choice.{}", METHODS))
    async def slash_solve(
        self,
        interaction: Interaction,
        method: str | None = None,
        width: Side | None = None,
        height: Side | None = None,
        jumps: Jumps | None = None,
        x: Coordinate | None = None,
        y: Coordinate | None = None,
        bomb_x: Coordinate | None = None,
        bomb_y: Coordinate | None = None,
    ) -> None:
        building = _building(width, height, jumps, _window(x, y), _window(bomb_x, bomb_y))
        options = HuntOptions(building, frozenset([Flag(method)] if method else []))
        await self._solve(call_of(interaction), options)

    @control(Action.ASK_JUMP, on_board=True)
    async def _ask_jump(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self._moves.open_form(call, self._hunt, int(round_id), jump_form)

    @control(Action.JUMP, on_board=True)
    async def _jump(self, call: InteractionCall, round_id: str, text: str) -> None:
        jump = parse_jump(text, "jump-form-unreadable")
        await self._moves.play_control(call, self._hunt, int(round_id), jump)

    @control(Action.JUMP_TO, on_board=True)
    async def _jump_to(self, call: InteractionCall, argument: str, _: str) -> None:
        await self._jump(call, *argument.split(maxsplit=1))

    @control(Action.AGAIN)
    async def _again(self, call: InteractionCall, line: str, _: str) -> None:
        await self._start(call, self._hunt.read_options(line))

    @control(Action.OPEN_LESSON)
    async def _open_lesson(self, call: InteractionCall, line: str, _: str) -> None:
        """Open the lesson in private, so that each reader turns their own pages."""
        await call.say(await self._page(call, line, 0), private=True)

    @control(Action.TURN_LESSON, is_move=True)
    async def _turn_lesson(self, call: InteractionCall, argument: str, _: str) -> None:
        page, line = argument.split(maxsplit=1)
        await call.replace_clicked(await self._page(call, line, int(page)))

    @control(Action.SHOW_CODE)
    async def _show_code(self, call: InteractionCall, line: str, _: str) -> None:
        await call.say(program_reply(Problem.from_line(line), call.t), private=True)

    async def _start(self, call: Call, options: HuntOptions) -> None:
        if Flag.SOLO in options.flags:
            title = options_title(options, call.t)
            await self._solo.start(call, self._hunt, options, title, Action.AGAIN, options.line())
        else:
            await self._rounds.start(call, self._hunt, options)

    async def _solve(self, call: Call, options: HuntOptions) -> None:
        self._rounds.require_game_channel(call)
        if not options.building and self._stopping.shows_solo_instead(call, self._hunt.name):
            return

        def check(round: Round[Hunt]) -> None:
            if options.flags and (Flag.WARM in options.flags) != round.state.setup.warm:
                raise Refusal("solve-other-kind")

        live = not options.building and await self._stopping.hand_to_solver(call, self._hunt, check)
        if live:
            # The lesson is an ordinary hunt, so an evil bomb is put where it would have ended.
            played: Setup | None = live.state.setup
            setup = replace(live.state.setup, bomb=live.state.bomb, evil=False)
        else:
            played = None if options.building else await self._last_setup(call)
            puzzle = _puzzle(options, played)
            setup = (await self._hunt.deal(puzzle, call.seat, call.member))[0].setup
        asked = min(options.flags.intersection(METHODS), default=Method.DICHOTOMY)
        method = Method.WARM if setup.warm else Method(asked)
        moves = [(move.played, move.answer) for move in live.moves] if live else []
        problem = Problem(setup, method, live.id if live else 0, moves)
        note = f"{call.t('solve-was-evil')}\n" if played and played.evil else ""
        lesson = await self._hunt.solve(problem, call.member, call.t, call.room - length(note))
        await call.say(replace(lesson, text=note + lesson.text))

    async def _page(self, call: Call, line: str, page: int) -> Reply:
        problem = Problem.from_line(line)
        if problem.round_id:
            if not (saved := await self._rounds.saved(problem.round_id)):
                raise Refusal("control-unknown")
            problem = replace(problem, moves=[Hunt.decode(*move[2:4]) for move in saved.moves])
        return await self._hunt.lesson_page(problem, page, call.member, call.t)

    async def _last_setup(self, call: Call) -> Setup | None:
        """That of the channel's last hunt, unless it has none that can be read."""
        last = await self._rounds.last_finished(call, self._hunt.name)
        with suppress(KeyError, ValueError, TypeError):
            if last:
                return next(last.history(Hunt)).state.setup
        return None


def _puzzle(options: HuntOptions, played: Setup | None) -> HuntOptions:
    """A hunt that was played is solved again from its start."""
    if not played:
        return HuntOptions(options.building or Building(jumps=DEFAULT_JUMPS), options.flags)
    own_flags = frozenset([Flag.WARM] if played.warm else [])
    return HuntOptions(played.building, options.flags or own_flags)


def _window(x: int | None, y: int | None) -> Window | None:
    if x is None and y is None:
        return None
    if x is None or y is None:
        raise Refusal("hunt-half-window")
    return Window(x, y)


def _building(
    width: int | None,
    height: int | None,
    jumps: int | None,
    start: Window | None,
    bomb: Window | None = None,
) -> Building | None:
    if not any((width, height, jumps, start, bomb)):
        return None
    default = Building()
    return Building(width or default.width, height or default.height, jumps, start, bomb)


async def setup(bot: Recre) -> None:
    await bot.add_cog(HuntCog(bot))
