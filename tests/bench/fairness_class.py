"""The load of `fairness.py` in which a large class works while its teacher has the grid open."""

import asyncio
import json
import random
import time

from fairness_crowd import Caller, Crowd

PUPILS = 500
EARLIER_TOURNAMENTS = 10
# As often as the page asks for its class.
POLL_SECONDS = 3
LESSONS = ["three-in-a-row", "block", "fork", "stop-a-fork", "openings"]
STORED_GAME = "under-way 2027-01-01T00:00:00.000Z\n" + json.dumps({"save": "x" * 500})


async def keep_working(crowd: Crowd, pupil: Caller, route: str, number: int) -> int:
    """Solves a step and changes a game between any two polls, as the page would send them. Gives the steps."""
    steps, work = 0, f"{route}/pupils/{number}/work"
    await asyncio.sleep(random.Random(number).uniform(0, POLL_SECONDS))
    while crowd.goes_on():
        lesson, step = LESSONS[steps // 3], steps % 3 + 1
        item = {"name": "shelf/1", "value": STORED_GAME, "changed_at_ms": int(time.time() * 1000)}
        for target in route, f"{work}?after={steps}", "/guests/me/progress":
            (await pupil.call(target)).checked()
        progress = {"lessons": {lesson: step}, "steps": {f"{lesson}-{step}": "alone"}}
        (await pupil.call("/guests/me/progress", progress)).checked()
        (await pupil.call(work, item, method="PUT")).checked()
        steps += 1
        await asyncio.sleep(POLL_SECONDS)
    return steps


async def working_class(crowd: Crowd) -> str:
    teacher = await crowd.guest(0)
    class_id = (await teacher.call("/classes", {"name": "All"})).json()["id"]
    route, names = f"/classes/{class_id}", [f"Pupil {number}" for number in range(PUPILS)]
    added = await teacher.call(f"{route}/pupils", {"names": names})
    # The whole school is behind one address.
    pupils = [await crowd.caller(0) for _ in range(PUPILS)]
    for pupil, entry in zip(pupils, added.json()["pupils"]):
        pupil.token = (await pupil.call("/guests", {"transfer": entry["card"]})).json()["token"]
    for _ in range(EARLIER_TOURNAMENTS):
        tournament = "/tournaments/" + (await teacher.call("/tournaments", {"class": class_id})).json()["id"]
        await asyncio.gather(*(pupil.call(f"{tournament}/join", {}) for pupil in pupils))
        (await teacher.call(f"{tournament}/finish", {})).checked()
    crowd.start()
    working = asyncio.gather(
        *(keep_working(crowd, pupil, route, number) for number, pupil in enumerate(pupils, 1))
    )
    grids = []
    while crowd.goes_on():
        grids.append((await teacher.call(route)).checked().seconds)
        await asyncio.sleep(POLL_SECONDS)
    steps = sum(await working)
    report = (await teacher.call(f"{route}/report.xlsx")).checked()
    deletion = (await teacher.call(route, method="DELETE")).checked()
    return (
        f"{steps} steps stored, and the slowest grid in {max(grids):.3f} s; adding took {added.seconds:.2f} s, "
        f"the report {report.seconds:.2f} s and deleting {deletion.seconds:.2f} s"
    )
