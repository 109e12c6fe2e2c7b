"""`!batman`, `!saut`, `!solve`, and the controls of a hunt's board."""

import asyncio
from collections.abc import Mapping

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply, room_for
from bot.core.rules import Ending
from bot.delivery.calls import Call, InteractionCall
from bot.delivery.messages import Action
from bot.games.hunt import board as view
from bot.games.hunt.options import (
    MAX_JUMPS,
    MAX_SIDE,
    Building,
    Flag,
    HuntOptions,
    parse_hunt_options,
    parse_solve_options,
)
from bot.games.hunt.rules import Hunt, move_to, parse_jump
from bot.games.hunt.setup import DEFAULT_JUMPS, new_hunt
from bot.games.hunt.solver import best_method, play_out, simple_dichotomy
from bot.games.hunt.zones import Window
from bot.store import rounds
from cogs.base import MOVE, BaseCog, Context, ControlHandler, Interaction, deferred
from cogs.guards import may_end
from cogs.slash import choices, slash

Side = Range[int, 1, MAX_SIDE]
Jumps = Range[int, 1, MAX_JUMPS]
Coordinate = Range[int, 0, MAX_SIDE - 1]


class HuntGame(BaseCog):
    @commands.command(name="batman", aliases=["hunt"])
    async def typed_start(self, ctx: Context, *, text: str = "") -> None:
        await self._start(ctx.call, parse_hunt_options(text))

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
    ) -> None:
        flags = frozenset(flag for flag, on in ((Flag.EXPERT, expert), (Flag.WARM, warm)) if on)
        options = HuntOptions(_building(width, height, jumps, _window(x, y)), flags)
        await self._start(deferred(interaction, private=True), options)

    @commands.command(name="saut", aliases=["jump"], extras=MOVE)
    async def typed_jump(self, ctx: Context, *, text: str = "") -> None:
        await self.bot.referee.play(ctx.call, Hunt.name, parse_jump(text))

    @slash("jump", extras=MOVE)
    async def slash_jump(self, interaction: Interaction, x: Coordinate, y: Coordinate) -> None:
        call = deferred(interaction, private=True)
        await self.bot.referee.play(call, Hunt.name, move_to(Window(x, y)))

    @commands.command(name="solve", aliases=["resoudre"])
    async def typed_solve(self, ctx: Context, *, text: str = "") -> None:
        await self._solve(ctx.call, parse_solve_options(text))

    @slash("solve")
    @app_commands.choices(method=choices("solve-choice", (Flag.SIMPLE, Flag.WARM)))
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
        await self._solve(deferred(interaction), options)

    def controls(self) -> Mapping[Action, ControlHandler]:
        return {
            Action.ASK_JUMP: self._ask_jump,
            Action.JUMP: self._jump,
            Action.HUNT_AGAIN: self._again,
        }

    async def _start(self, call: Call, options: HuntOptions) -> None:
        self.require_game_channel(call)

        def build() -> tuple[Hunt, str]:
            hunt = new_hunt(options, self.bot.dice)
            return hunt, options.line(hunt.setup.jumps)

        async def prepare() -> tuple[Hunt, str]:
            # Not in the workshop: the channel's turn must not wait behind other servers' jobs.
            return await asyncio.to_thread(build) if Flag.WARM in options.flags else build()

        await self.bot.referee.start(call, Hunt.name, prepare)

    async def _solve(self, call: Call, options: HuntOptions) -> None:
        self.require_game_channel(call)
        puzzle = options if options.building else await self._channels_puzzle(call, options)
        t, room = call.t, room_for(call.bot_permissions)

        def demonstrate() -> Reply:
            hunt = puzzle if isinstance(puzzle, Hunt) else new_hunt(puzzle, self.bot.dice)
            is_simple = Flag.SIMPLE in options.flags
            states = play_out(hunt, simple_dichotomy if is_simple else best_method(hunt.setup))
            method = "simple" if is_simple else "warm" if hunt.setup.warm else "dichotomy"
            return view.demonstration(states, method, t, room)

        await call.say(await self.bot.workshop.run(call.member.id, demonstrate))

    async def _channels_puzzle(self, call: Call, options: HuntOptions) -> Hunt | HuntOptions:
        """The live hunt, which this ends; else the last one, to be played again from its start."""
        async with self.bot.referee.turn(call.channel_id) as live_rounds:
            if live := live_rounds.get(Hunt.name):
                hunt = live.round.game
                assert isinstance(hunt, Hunt)
                if not may_end(call, live):
                    raise Refusal("solve-not-yours")
                if options.flags and (Flag.WARM in options.flags) != hunt.setup.warm:
                    raise Refusal("solve-other-kind")
                await self.bot.referee.end(live, Ending.SOLVED, repost=False)
                return hunt
            last = await rounds.last_finished(self.bot.db, call.channel_id, Hunt.name)
        if not last or not isinstance(last.game, Hunt):
            return HuntOptions(Building(jumps=DEFAULT_JUMPS), options.flags)
        setup = last.game.setup
        flags = options.flags or frozenset([Flag.WARM] if setup.warm else [])
        return HuntOptions(setup.building, flags)

    async def _ask_jump(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self.open_form(call, Hunt.name, round_id, view.jump_form(call.t, int(round_id)))

    async def _jump(self, call: InteractionCall, round_id: str, text: str) -> None:
        await self.play_control(call, Hunt.name, parse_jump(text), round_id)

    async def _again(self, call: InteractionCall, line: str, _: str) -> None:
        call.defer()
        await self._start(call, parse_hunt_options(line))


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
    await bot.add_cog(HuntGame(bot))
