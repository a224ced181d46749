"""How much each kind of load slows a bystander's moves. It needs Linux. See docs/benchmarks.md."""

import argparse
import asyncio
import json
import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from multiprocessing.connection import Connection
from typing import Any

from fairness_crowd import LOOPBACK, Crowd
from fairness_loads import LOADS

MAX_SLOWDOWN = 3
IDLE_SECONDS = 2
WARM_UP_SECONDS = 0.5
LOADED_SECONDS = 6
SECONDS_BETWEEN_MOVES = 0.02
# It bounds a run that has gone wrong, and measures nothing.
PATIENCE_SECONDS = 120
DRAW = [1, 2, 3, 5, 4, 6, 8, 7, 9]


class Bystander:
    """Two guests who play classic games over HTTP. Their games are set up before anything is timed."""

    def __init__(self, port: int) -> None:
        self.server = HTTPConnection(LOOPBACK, port, timeout=PATIENCE_SECONDS)
        tokens = [self.post("/guests")["token"] for _ in range(2)]
        self.moves: list[tuple[str, str, int]] = []
        while len(self.moves) * SECONDS_BETWEEN_MOVES < IDLE_SECONDS + LOADED_SECONDS + 1:
            route = "/games/" + self.post("/games", tokens[0], first=1)["id"]
            self.post(f"{route}/join", tokens[1])
            self.moves += [(f"{route}/moves", tokens[ply % 2], square) for ply, square in enumerate(DRAW)]

    def post(self, route: str, token: str = "", **body: object) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.server.request("POST", f"/api/v1{route}", json.dumps(body).encode(), headers)
        response = self.server.getresponse()
        assert response.status < 300, response.read()
        return json.load(response)

    def time_moves(self, seconds: float) -> list[float]:
        """Plays at a steady pace, and gives each move's time in milliseconds."""
        times, end = [], time.perf_counter() + seconds
        with closing(self.server):
            while (start := time.perf_counter()) < end:
                route, token, square = self.moves.pop(0)
                self.post(route, token, square=square)
                taken = time.perf_counter() - start
                # A stall also counts for the moves that were due during it, or the median would hide it.
                while taken > 0:
                    times.append(taken * 1000)
                    taken -= SECONDS_BETWEEN_MOVES
                time.sleep(-taken)
        return times


@contextmanager
def serving(binary: str) -> Iterator[tuple[int, int]]:
    """Runs a fresh server with its default limits, and gives its port and its process id."""
    with tempfile.TemporaryDirectory() as folder:
        command = [os.path.abspath(binary), "--listen", f"{LOOPBACK}:0", "--database", f"{folder}/games.db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={}) as server:
            assert server.stdout
            try:
                yield int(server.stdout.readline().rsplit(":", 1)[1]), server.pid
            finally:
                server.kill()


def generate(load: str, port: int, parent: Connection) -> None:
    """Runs in a process of its own, which gives way to both the server and the bystander."""
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    _, max_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max_files, max_files))
    crowd = Crowd(port, WARM_UP_SECONDS + LOADED_SECONDS, on_start=lambda: parent.send("started"))
    parent.send(asyncio.run(asyncio.wait_for(LOADS[load](crowd), PATIENCE_SECONDS)))


def measure(binary: str, load: str) -> bool:
    """Prints one load's figures, and tells whether the bystander was treated fairly."""
    with serving(binary) as (port, _):
        bystander = Bystander(port)
        idle = statistics.median(bystander.time_moves(IDLE_SECONDS))
        from_generator, to_parent = multiprocessing.Pipe(duplex=False)
        generator = multiprocessing.Process(target=generate, args=(load, port, to_parent), daemon=True)
        generator.start()
        # With this end closed, a generator that fails ends the run instead of hanging it.
        to_parent.close()
        from_generator.recv()
        time.sleep(WARM_UP_SECONDS)
        times = bystander.time_moves(LOADED_SECONDS)
        summary = from_generator.recv()
        generator.join()
    loaded, tail = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    is_fair = loaded <= MAX_SLOWDOWN * idle
    print(
        f"{load}: idle {idle:.2f} ms, loaded {loaded:.2f} ms, {loaded / idle:.1f} times"
        f"{'' if is_fair else ', TOO SLOW'} (99th percentile {tail:.1f} ms)\n    {summary}",
        flush=True,
    )
    return is_fair


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the server, such as target/release/tictactoe")
    parser.add_argument("load", nargs="?", choices=list(LOADS), help="run only this load")
    arguments = parser.parse_args()
    verdicts = [measure(arguments.binary, load) for load in ([arguments.load] if arguments.load else LOADS)]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
