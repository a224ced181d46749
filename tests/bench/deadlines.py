"""How late clocks end games, and what a large database adds. See docs/benchmarks.md.

Usage: deadlines.py BINARY [STORED_GAMES [BURST]]
"""

import json
import math
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import datetime
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from large_database import DRAW, call, fill, milliseconds, play, serving, start_and_stop

STORED_GAMES = int(sys.argv[2]) if len(sys.argv) > 2 else 1_000_000
BURST = int(sys.argv[3]) if len(sys.argv) > 3 else 5_000
SINGLES = 20
SAMPLES = 100
OPEN_GAMES = [5, 100]
FIXTURES = Path(__file__).parent.parent / "fixtures"
# The token of guest 1, who has one in fifty of the stored games.
VETERAN = json.loads((FIXTURES / "schema-1-answers.json").read_text())["token"]


def write_schema_1(database: str, size: int) -> None:
    """Stores finished games as the release with schema 1 did."""
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.executescript((FIXTURES / "sqlite-1.sql").read_text())
        # `fill` copies the first game, so keep only the last, which is an ordinary one.
        db.execute("DELETE FROM games WHERE serial < (SELECT max(serial) FROM games)")
        db.execute("UPDATE games SET serial = 1")
        finish = "UPDATE games SET document = json_set(document, '$.game.position.moves', json(?))"
        db.execute(finish, [json.dumps(DRAW)])
        if size == 0:
            db.execute("DELETE FROM games")
    fill(database, size)


def new_guest(server: HTTPConnection) -> str:
    return str(call(server, "/guests", body={})["token"])


def moment(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()


def start_timed_game(server: HTTPConnection, token: str, seconds: int) -> Any:
    options = {"computer": "random", "first": 1, "clock": {"kind": "turn", "seconds": seconds}}
    return call(server, "/games", token, options)


def lateness_of_one(server: HTTPConnection, token: str) -> float:
    """Gives the milliseconds from a game's deadline to a long poll's news of its end."""
    game = start_timed_game(server, token, 1)
    assert call(server, f"/games/{game['id']}?after={game['version']}")["result"]["reason"] == "aborted"
    return (time.time() - moment(game["deadline"])) * 1000


def measure_singles(server: HTTPConnection) -> None:
    token, late = new_guest(server), []
    for index in range(SINGLES):
        time.sleep(index / SINGLES)  # Or else each deadline would fall in step with the server's watch.
        late.append(lateness_of_one(server, token))
    print(f"  one deadline: {statistics.median(late):.0f} ms late, at worst {max(late):.0f} ms")


def measure_burst(server: HTTPConnection) -> None:
    """Nobody follows these games. A bystander plays from their first deadline until all have ended."""
    token, bystanders = new_guest(server), [new_guest(server), new_guest(server)]
    idle = [taken for _ in range(SAMPLES) for taken in play(server, bystanders)]
    due = time.time() + 2 + 4 * BURST * statistics.mean(idle) / 1000
    games = [start_timed_game(server, token, max(1, math.ceil(due - time.time()))) for _ in range(BURST)]
    deadlines = [moment(game["deadline"]) for game in games]
    server.close()  # The server would close it meanwhile. The next call opens another.
    time.sleep(max(0, min(deadlines) - time.time()))

    loaded: list[float] = []
    while not loaded or call(server, "/games?only=unfinished&limit=1", token)["games"]:
        assert time.time() < due + 60, "the games did not end"
        loaded += play(server, bystanders)
    drained = (time.time() - max(deadlines)) * 1000
    ends = [moment(call(server, f"/games/{game['id']}")["updated_at"]) for game in games]
    late = [(end - deadline) * 1000 for end, deadline in zip(ends, deadlines, strict=True)]
    print(
        f"  {BURST:,} deadlines in {max(deadlines) - min(deadlines):.1f} s:",
        f"{statistics.median(late):.0f} ms late, at worst {max(late):.0f} ms;",
        f"all were stored {drained:.0f} ms after the last",
    )
    print(
        f"  a bystander's move: {statistics.median(idle):.2f} ms idle,",
        f"{statistics.median(loaded):.2f} ms in the burst, at worst {max(loaded):.0f} ms",
    )


def measure_lists(server: HTTPConnection) -> None:
    for count in OPEN_GAMES:
        while len(call(server, "/guests/me/games", VETERAN)["games"]) < count:
            call(server, "/games", VETERAN, {"computer": "random"})
        times = [milliseconds(call, server, "/guests/me/games", VETERAN) for _ in range(SAMPLES)]
        print(f"  a guest's {count} open games: {statistics.median(times):.2f} ms")


for size in [0, STORED_GAMES]:
    with tempfile.TemporaryDirectory() as folder:
        database = f"{folder}/games.db"
        write_schema_1(database, size)
        print(f"{size:,} stored games\n  the start that upgrades them: {start_and_stop(database):.0f} ms")
        with serving(database) as server:
            measure_singles(server)
            measure_burst(server)
            measure_lists(server)
