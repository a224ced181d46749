"""What a start, a move and a list cost as the SQLite database grows. See docs/benchmarks.md."""

import statistics
import tempfile

from large_database import call, fill, milliseconds, play, serving, start_and_stop

SIZES = [100_000, 1_000_000]
SAMPLES = 300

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
        medians = (statistics.median(times) for times in (starts, moves, lists))
        print("{:,} games: start {:.1f} ms, move {:.2f} ms, list of 50 {:.2f} ms".format(size, *medians))
