"""A server on a large SQLite database, for the benchmarks that need one."""

import json
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any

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


def fill(database: str, size: int) -> None:
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("PRAGMA cache_size = -500000")
        while (stored := db.execute("SELECT count(*) FROM games").fetchone()[0]) < size:
            db.execute(FILL, [size - stored])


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
