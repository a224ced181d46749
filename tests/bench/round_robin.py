"""How long 40 bots at one address take over a double round robin. See docs/benchmarks.md."""

import argparse
import asyncio
import re
import sys
import time
from collections import Counter
from urllib.request import ProxyHandler, build_opener

from fairness import PATIENCE_SECONDS, serving
from fairness_crowd import LOOPBACK, Caller, Crowd
from tournament_bots import play_tournament

BOTS = 40
MAX_SECONDS = 60


async def points_by_games(host: Caller, route: str) -> Counter[int]:
    points: Counter[int] = Counter()
    cursor = ""
    while cursor is not None:
        page = (await host.call(f"{route}/games?limit=500&cursor={cursor}")).json()
        for game in page["games"]:
            for player, seat in enumerate(game["players"], 1):
                points[seat["entrant"]] += {player: 2, None: 1}.get(game["result"]["winner"], 0)
        cursor = page["next"]
    return points


async def run(port: int) -> float:
    """Gives the seconds from Start until every bot knows that the tournament is finished."""
    crowd = Crowd(port, MAX_SECONDS, on_start=lambda: None)
    host, *bots = [await crowd.guest(0) for _ in range(1 + BOTS)]
    route = "/tournaments/" + (await host.call("/tournaments", {"format": "round_robin"})).json()["id"]
    for bot in bots:
        (await bot.call(f"{route}/join", {})).checked()
    start = time.perf_counter()
    await asyncio.gather(host.call(f"{route}/start", {}), *(play_tournament(bot, route) for bot in bots))
    seconds = time.perf_counter() - start

    reader = await crowd.caller(0)
    tournament, points = (await reader.call(route)).json(), await points_by_games(reader, route)
    assert tournament["games_played"] == BOTS * (BOTS - 1)
    assert all(entrant["points"] == points[entrant["number"]] for entrant in tournament["entrants"])
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the server, such as target/release/tictactoe")
    with serving(parser.parse_args().binary) as (port, _):
        seconds = asyncio.run(asyncio.wait_for(run(port), PATIENCE_SECONDS))
        metrics = build_opener(ProxyHandler({})).open(f"http://{LOOPBACK}:{port}/metrics").read().decode()
    answers = dict(re.findall(r'responses_total\{status="(\d+)"\} (\d+)', metrics))
    print(f"{BOTS * (BOTS - 1):,} games in {seconds:.1f} s; answers by status: {answers}")
    return 0 if seconds <= MAX_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
