"""The memory and the writes that large tournaments cost. It needs Linux. See docs/benchmarks.md."""

import argparse
import asyncio
import re
from functools import partial
from pathlib import Path

from fairness import serving
from fairness_crowd import Caller, Crowd

LISTED_TOURNAMENTS = 50
LISTED_ENTRANTS = 390
LISTS_AT_ONCE = 400
REJOINS = 500
IDLE_SECONDS = 60
SECONDS_BETWEEN_REPORTS = 4


def kilobytes_written(pid: int) -> float:
    return (
        int(re.findall(r"^write_bytes: (\d+)", Path(f"/proc/{pid}/io").read_text(), re.MULTILINE)[0]) / 1000
    )


def peak_mebibytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


async def lobby(host: Caller, entrants: list[Caller]) -> str:
    route = f"/tournaments/{(await host.call('/tournaments', {})).json()['id']}"
    for answer in await asyncio.gather(*(entrant.call(f"{route}/join", {}) for entrant in entrants)):
        answer.checked()
    return route


async def listing(crowd: Crowd, pid: int) -> str:
    host = await crowd.guest(0)
    entrants = [await crowd.guest(person) for person in range(LISTED_ENTRANTS)]
    for _ in range(LISTED_TOURNAMENTS):
        await lobby(host, entrants)
    callers = [await crowd.caller(person, host.token) for person in range(LISTS_AT_ONCE)]
    before = peak_mebibytes(pid)
    answers = await asyncio.gather(*(caller.call("/tournaments") for caller in callers))
    assert all(len(answer.json()["tournaments"]) == LISTED_TOURNAMENTS for answer in answers)
    return (
        f"{LISTS_AT_ONCE} lists at once: peak memory {peak_mebibytes(pid):.0f} MiB ({before:.0f} before); "
        f"the slowest took {max(answer.seconds for answer in answers):.2f} s"
    )


async def rejoining(size: int, crowd: Crowd, pid: int) -> str:
    entrants = [await crowd.guest(person) for person in range(size)]
    route = await lobby(await crowd.guest(0), entrants)
    before = kilobytes_written(pid)
    for _ in range(REJOINS):
        for command in ("leave", "join"):
            (await entrants[0].call(f"{route}/{command}", {})).checked()
    return f"a lobby of {size}: {(kilobytes_written(pid) - before) / REJOINS:.0f} KB to leave and rejoin"


async def idling(size: int, crowd: Crowd, pid: int) -> str:
    entrants = [await crowd.guest(person) for person in range(size)]
    route = await lobby(await crowd.guest(0), entrants)
    pages = await asyncio.gather(*(crowd.watcher(person, route) for person in range(size)))
    for page, entrant in zip(pages, entrants):
        page.say(type="presence", present=True)
        page.say(type="auth", token=entrant.token)

    async def report_for(seconds: int) -> None:
        for _ in range(seconds // SECONDS_BETWEEN_REPORTS):
            for tenth in range(10):
                for page in pages[tenth::10]:
                    page.say(type="presence", present=True)
                await asyncio.sleep(SECONDS_BETWEEN_REPORTS / 10)

    # They joined as programs do, and that presence must first run out.
    await report_for(36)
    before = kilobytes_written(pid)
    await report_for(IDLE_SECONDS)
    written = kilobytes_written(pid) - before
    standings = (await (await crowd.caller(0)).call(route)).json()["entrants"]
    assert all(entrant["state"] == "free" for entrant in standings)
    return f"an idle lobby of {size}: {written:.0f} KB in {IDLE_SECONDS} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the server, such as target/release/tictactoe")
    binary = parser.parse_args().binary
    for load in (
        listing,
        partial(rejoining, 100),
        partial(rejoining, 1000),
        partial(idling, 0),
        partial(idling, 1000),
    ):
        with serving(binary) as (port, pid):
            print(asyncio.run(load(Crowd(port, 0, on_start=lambda: None), pid)), flush=True)


if __name__ == "__main__":
    main()
