"""What a start, a move and a list cost as the SQLite database grows. See docs/benchmarks.md."""

import json
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any

SIZES = [100_000, 1_000_000]
SAMPLES = 300
DRAW = [1, 2, 3, 5, 4, 6, 8, 7, 9]
# Copies of the first game, under ids of the server's own form. One in fifty is the measuring guest's.
FILL = """
    WITH RECURSIVE copies(n, id) AS (
        SELECT 0, NULL UNION ALL
        SELECT n + 1, replace(replace(hex(randomblob(4)), '0', 'X'), '1', 'Y') FROM copies WHERE n < ?)
    INSERT OR IGNORE INTO games (id, version, guest_1, guest_2, document)
    SELECT copies.id, version, iif(n % 50, 10 + abs(random() % 200000), 1), 10 + abs(random() % 200000),
           replace(document, games.id, copies.id)
    FROM copies CROSS JOIN games WHERE serial = 1 AND n > 0
"""


@contextmanager
def serving(database: str) -> Iterator[HTTPConnection]:
    flags = ["--listen", "127.0.0.1:0", "--database", database, "--no-rate-limits"]
    with subprocess.Popen([sys.argv[1], *flags], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield HTTPConnection(server.stdout.readline().split("://")[1].strip())
        finally:
            server.terminate()


def call(server: HTTPConnection, route: str, token: str = "", body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    server.request("GET" if data is None else "POST", f"/api/v1{route}", data, headers)
    response = server.getresponse()
    assert response.status < 300, response.read()
    return json.load(response)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def play(server: HTTPConnection, tokens: list[str]) -> list[float]:
    """Plays a game, and gives each move's time."""
    route = "/games/" + call(server, "/games", tokens[0], {"first": 1})["id"]
    call(server, f"{route}/join", tokens[1], {})
    return [
        milliseconds(call, server, f"{route}/moves", tokens[ply % 2], {"square": square})
        for ply, square in enumerate(DRAW)
    ]


def start_and_stop(database: str) -> float:
    """Gives the time from the launch to the first answer from the database."""
    start = time.perf_counter()
    with serving(database) as server:
        call(server, "/guests", body={})
        return (time.perf_counter() - start) * 1000


with tempfile.TemporaryDirectory() as folder:
    database = f"{folder}/games.db"
    with serving(database) as server:
        tokens = [call(server, "/guests", body={})["token"] for _ in range(2)]
        play(server, tokens)
    for size in SIZES:
        with closing(sqlite3.connect(database, isolation_level=None)) as db:
            db.execute("PRAGMA cache_size = -500000")
            while (stored := db.execute("SELECT count(*) FROM games").fetchone()[0]) < size:
                db.execute(FILL, [size - stored])
        starts = [start_and_stop(database) for _ in range(21)]
        with serving(database) as server:
            moves = [taken for _ in range(SAMPLES) for taken in play(server, tokens)]
            lists = [milliseconds(call, server, "/games", tokens[0]) for _ in range(SAMPLES)]
        medians = (statistics.median(times) for times in (starts, moves, lists))
        print("{:,} games: start {:.1f} ms, move {:.2f} ms, list of 50 {:.2f} ms".format(size, *medians))
