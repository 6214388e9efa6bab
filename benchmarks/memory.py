"""How long recall takes from many memories, and how long forgetting one does.

python benchmarks/memory.py [--facts 10000]

Recall is timed from the typed question to the reply, through the whole turn. It fails over 50 ms.
"""

import argparse
import asyncio
import os
import random
import statistics
import sys
import time
from itertools import product

from sandbox import sandbox

from harken._app import App
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from harken._memory.recall import Recall

BUDGET = 50  # ms
ASKED = 40

STARTS = ("Al", "Bel", "Cor", "Dar", "El", "Fen", "Gal", "Hal", "Mar", "Jor")
ENDS = ("ia", "an", "da", "ek", "is", "in", "la", "o", "ric", "wen")
OWNERS = [start + end for start in STARTS for end in ENDS]
KINDS = ("red", "blue", "green", "black", "white", "yellow", "small", "large", "spare", "broken")
# A thing, and another word for it.
THINGS = {
    **{"bike": "bicycle", "glasses": "spectacles", "sofa": "couch", "car": "automobile"},
    **{"rug": "carpet", "cup": "mug", "laptop": "computer", "jacket": "coat", "TV": "television"},
    "fridge": "refrigerator",
}
PLACES = ("in the loft", "in the garage", "under the stairs", "at the office", "behind the shed")


async def timed(app: App, *texts: str) -> tuple[float, str]:
    began, talk = time.perf_counter(), app.conversation()
    for text in texts:
        reply = await Turn(talk).finish(Request.typed(text, time.monotonic()))
    return (time.perf_counter() - began) * 1000, reply.text


async def measure(count: int) -> bool:
    app, chance = App.open(), random.Random(1)
    subjects = chance.sample(list(product(OWNERS, KINDS, THINGS)), count)
    for owner, kind, thing in subjects:
        app.memory.facts.add(f"{owner}'s {kind} {thing} is {chance.choice(PLACES)}", time.time())
    recall = Recall(
        app.memory.facts, app.host.models.embedder, app.host.settings.understanding.embedder
    )
    while await recall.catch_up():
        pass
    await app.warm_up(language=False)
    await timed(app, "what time is it")
    print(f"{app.memory.facts.count():,} memories")

    within = True
    for way, names in [("its own words", {}), ("a synonym", THINGS)]:
        times, right = [], 0
        for owner, kind, thing in subjects[:ASKED]:
            ms, reply = await timed(app, f"where is {owner}'s {kind} {names.get(thing, thing)}")
            times.append(ms)
            right += f"{owner}'s {kind} {thing} is" in reply
        slow = statistics.quantiles(times, n=20)[-1]
        within &= slow <= BUDGET
        print(
            f"recall by {way}: median {statistics.median(times):.0f} ms, 95% within "
            f"{slow:.0f} ms, {right} of {len(times)} right"
        )
    owner, kind, thing = subjects[0]
    ms, reply = await timed(app, f"forget about {owner}'s {kind} {thing}", "yes")
    print(f"forgetting one: {ms:.0f} ms ({reply})")
    await app.close()
    return within


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--facts", type=int, default=10_000, help="from 2 to 10,000")
    count = parser.parse_args().facts
    with sandbox() as box:
        os.environ.update(box.environment)
        if not asyncio.run(measure(count)):
            sys.exit(f"recall took more than {BUDGET} ms")


if __name__ == "__main__":
    main()
