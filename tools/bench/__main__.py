import argparse
import asyncio

from tools.bench import beside, budget, cost, kills, latency, private, reader, solvers, storms, taps

MEASURES = {
    measure.__name__: measure
    for measure in (
        *(latency.crowd, latency.quiet, budget.budget, budget.expiry),
        *(beside.beside, private.private, kills.kills),
        *(storms.morning, storms.silence, storms.restart, storms.slow_jobs),
        *(cost.cpu, cost.memory, cost.endurance, cost.chat),
        *(reader.reader, solvers.hangman, solvers.warm, taps.taps),
    )
}

parser = argparse.ArgumentParser(prog="python -m tools.bench")
parser.add_argument("names", nargs="*", help=f"any of: {', '.join(MEASURES)} (default: all)")
names = parser.parse_args().names or MEASURES
if unknown := set(names) - set(MEASURES):
    parser.error(f"no such measure: {', '.join(unknown)}")
for name in names:
    print(f"\n## {name}: {MEASURES[name].__doc__}", flush=True)
    asyncio.run(MEASURES[name]())
