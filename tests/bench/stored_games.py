"""What a start, a move, a list, pruning and a restore cost as SQLite grows. See docs/benchmarks.md."""

import statistics
import subprocess
import sys
import tempfile

from large_database import call, fill, milliseconds, play, serving, start_and_stop

SIZES = [100_000, 1_000_000]
SAMPLES = 300


def run(database: str, *arguments: str) -> None:
    subprocess.run([sys.argv[1], *arguments, "--database", database], check=True, stdout=subprocess.DEVNULL)


with tempfile.TemporaryDirectory() as folder:
    database = f"{folder}/games.db"
    with serving(database) as server:
        tokens = [call(server, "/guests", body={})["token"] for _ in range(2)]
        play(server, tokens)
    for size in SIZES:
        fill(database, size)
        starts = [start_and_stop(database) for _ in range(21)]
        with serving(database) as server:
            moves = [taken for _ in range(SAMPLES) for taken in play(server, tokens)]
            lists = [milliseconds(call, server, "/games", tokens[0]) for _ in range(SAMPLES)]
        walks = [milliseconds(run, database, "admin", "prune", "--keep-days", "1") for _ in range(3)]
        start, move, listing, walk = (statistics.median(times) for times in (starts, moves, lists, walks))
        print(f"{size:,} games: start {start:.1f} ms, move {move:.2f} ms, list of 50 {listing:.2f} ms")
        print(f"  a round of pruning that finds nothing old: {walk:.0f} ms")
        backup, restore = (
            milliseconds(run, database, task, f"{folder}/{size}.db") for task in ("backup", "restore")
        )
        print(f"  one backup: {backup:.0f} ms, and its restore: {restore:.0f} ms")
