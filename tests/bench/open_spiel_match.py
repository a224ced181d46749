"""Ultimate: our `best` beside OpenSpiel's MCTSBot, for speed and in a match. See docs/benchmarks.md."""

import statistics
import subprocess
import sys
import time
from typing import Any

import pyspiel

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 100
MOVE_MS = 100
ULTIMATE = pyspiel.load_game("ultimate_tic_tac_toe")
COMMAND = ["cargo", "bench", "--quiet", "--package", "tictactoe-shared", "--bench", "engines", "--", "serve"]
engine = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask_ours(moves: list[int], milliseconds: int) -> tuple[int, int]:
    """Our square, and the simulations behind it."""
    assert engine.stdin and engine.stdout
    print(milliseconds, *moves, file=engine.stdin, flush=True)
    square, simulations = map(int, engine.stdout.readline().split())
    return square, simulations


def their_bot(seed: int, simulations: int) -> Any:
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(ULTIMATE, rollouts, 1.4, simulations, 1000, True, seed, False)


def their_speed() -> float:
    start = time.perf_counter()
    root = their_bot(1, 45_000).mcts_search(ULTIMATE.new_initial_state())
    return float(root.explore_count / (time.perf_counter() - start))


def forced_board(state: Any) -> int | None:
    """When there is none, OpenSpiel takes the board as one action and the spot as a second."""
    last_word = str(state).split()[-1]
    return None if last_word == "any" else int(last_word)


def their_move(state: Any, seed: int, simulations_per_second: float) -> int:
    """Plays it, and gives the square. One search serves both actions of a free choice."""
    # Their bot has no clock here, and its simulations get quicker as the board fills. So a trial sets the count.
    trial = int(simulations_per_second * MOVE_MS / 4000)
    start = time.perf_counter()
    done = their_bot(seed, trial).mcts_search(state).explore_count
    node = their_bot(
        seed, max(trial, int(done * MOVE_MS / 1000 / (time.perf_counter() - start)))
    ).mcts_search(state)
    board = forced_board(state)
    if board is None:
        node = node.best_child()
        board = int(node.action)
        state.apply_action(board)
    spot = int(node.best_child().action if node.children else their_bot(seed, trial).step(state))
    state.apply_action(spot)
    return board // 3 * 27 + board % 3 * 3 + spot // 3 * 9 + spot % 3 + 1


def our_move(state: Any, moves: list[int]) -> int:
    square, _ = ask_ours(moves, MOVE_MS)
    row, column = divmod(square - 1, 9)
    if forced_board(state) is None:
        state.apply_action(row // 3 * 3 + column // 3)
    state.apply_action(row % 3 * 3 + column % 3)
    return square


def play(number: int, simulations_per_second: float) -> float:
    """Our points. We start the even games."""
    state, ours = ULTIMATE.new_initial_state(), number % 2
    moves: list[int] = []
    while not state.is_terminal():
        is_ours = len(moves) % 2 == ours
        moves.append(our_move(state, moves) if is_ours else their_move(state, number, simulations_per_second))
    return float(state.returns()[ours] + 1) / 2


speeds = [(ask_ours([], 1000)[1], their_speed()) for _ in range(5)]
our_rate, their_rate = (statistics.median(column) for column in zip(*speeds, strict=True))
print(
    f"simulations a second: ours {our_rate:,.0f}, theirs {their_rate:,.0f}, {our_rate / their_rate:.1f} times",
    flush=True,
)
points = [play(number, their_rate) for number in range(GAMES)]
print(
    f"won {points.count(1)}, drew {points.count(0.5)}, lost {points.count(0)}: {statistics.mean(points):.1%} of the points"
)
