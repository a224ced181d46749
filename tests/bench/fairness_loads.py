"""The loads of `fairness.py`. Each sets itself up, runs while the crowd goes on, and sums itself up."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from itertools import cycle
from typing import Any

from fairness_class import working_class
from fairness_crowd import Caller, Crowd
from tournament_bots import follow_tournament, play_tournament

AT_ONCE = 6
LIST_LENGTH = 500
WATCHERS = 4_900
VISITS_PER_SECOND = 5
PAGES = 400
HOME_VISITORS = 200
ENTRANTS = 1_000
STORED_TOURNAMENTS = 1_000
FORGOTTEN_AT_ONCE = 300
PROGRESS_DAYS = 3_000
MAX_OPEN_GAMES = 100
SIDE = 19
LARGE_GRID = {"width": SIDE, "height": SIDE, "line": 5}


def nearly_full_save() -> dict[str, object]:
    """The largest grid with nine squares free. Its marks lie in pairs, which make no line."""
    marks = ["XO"[(index % SIDE // 2 + index // SIDE) % 2] for index in range(SIDE * SIDE)]
    crosses, noughts = ([number for number, mark in enumerate(marks, 1) if mark == side] for side in "XO")
    moves = [number for pair in zip(crosses, noughts) for number in pair][: len(marks) - 9]
    cells = "".join(mark if number in moves else "." for number, mark in enumerate(marks, 1))
    board = [cells[start : start + SIDE] for start in range(0, len(cells), SIDE)]
    return {"rules": LARGE_GRID, "board": board, "moves": moves, "turn": {"player": 1, "mark": "X"}}


async def keep_playing(
    crowd: Crowd, guest: Caller, options: dict[str, object], longest_pause: float = 0
) -> tuple[list[float], int]:
    """Plays the computer. Gives the time of each answer, and the count of refusals."""
    times, refusals, choices = [], 0, random.Random(guest.token)
    game: dict[str, Any] = {"legal": []}
    while crowd.goes_on():
        if longest_pause:
            await asyncio.sleep(choices.uniform(0, longest_pause))
        if not game["legal"]:
            game = (await guest.call("/games", {**options, "first": 1})).json()
        answer = await guest.call(f"/games/{game['id']}/moves", {"square": choices.choice(game["legal"])})
        if answer.status == 503:
            refusals += 1
            await asyncio.sleep(1)
        else:
            game = answer.json()
            times.append(answer.seconds)
    return times, refusals


async def keep_asking(crowd: Crowd, caller: Caller, route: str, *bodies: object) -> list[float]:
    """Sends the bodies in turn, each as soon as the last is answered. Gives the time of each answer."""
    times, turns = [], cycle(bodies)
    while crowd.goes_on():
        times.append((await caller.call(route, next(turns))).checked().seconds)
    return times


async def keep_following(crowd: Crowd, caller: Caller) -> int:
    """Holds a long poll for the guest's open games, and counts the lists that come."""
    lists, tag = 0, ""
    with suppress(TimeoutError):
        async with asyncio.timeout(crowd.seconds):
            while True:
                answer = (await caller.call(f"/guests/me/games?after={tag}")).checked()
                lists, tag = lists + 1, answer.body.partition(b'"tag":"')[2].partition(b'"')[0].decode()
    return lists


async def against_best(count: int, crowd: Crowd) -> str:
    guests = [await crowd.guest(person) for person in range(count)]
    options: dict[str, object] = {"rules": {"kind": "ultimate"}, "computer": "best"}
    crowd.start()
    played = await asyncio.gather(*(keep_playing(crowd, guest, options) for guest in guests))
    answers = [seconds for times, _ in played for seconds in times]
    return (
        f"{len(answers)} moves answered, the slowest in {max(answers):.1f} s; "
        f"{sum(refusals for _, refusals in played)} refused; "
        f"least progress {min(len(times) for times, _ in played)} moves"
    )


async def listing(route: str, body: object, crowd: Crowd) -> str:
    owner = await crowd.guest(0)
    callers = [await crowd.caller(person, owner.token) for person in range(AT_ONCE)]
    for _ in range(LIST_LENGTH):
        (await owner.call(route, body)).checked()
    route = f"{route}?limit={LIST_LENGTH}"
    assert (await owner.call(route)).body.count(b'"board"') == LIST_LENGTH
    crowd.start()
    listed = await asyncio.gather(*(keep_asking(crowd, caller, route, None) for caller in callers))
    return f"{sum(map(len, listed))} lists answered, the slowest in {max(map(max, listed)):.2f} s"


async def opening_home(crowd: Crowd) -> str:
    async def keep_opening(caller: Caller) -> int:
        count = 0
        while crowd.goes_on():
            (await caller.open_page()).checked()
            count += 1
        return count

    callers = [await crowd.caller(person) for person in range(HOME_VISITORS)]
    crowd.start()
    return f"{sum(await asyncio.gather(*map(keep_opening, callers)))} pages served"


async def many_streams(crowd: Crowd) -> str:
    guests = [await crowd.guest(person) for person in range(PAGES)]
    followers = [await crowd.caller(person, guest.token) for person, guest in enumerate(guests)]
    crowd.start()
    played, lists = await asyncio.gather(
        asyncio.gather(*(keep_playing(crowd, guest, {"computer": "random"}, 2) for guest in guests)),
        asyncio.gather(*(keep_following(crowd, follower) for follower in followers)),
    )
    return f"{sum(len(times) for times, _ in played)} moves and {sum(lists)} lists answered"


async def full_stream(crowd: Crowd) -> str:
    owner = await crowd.guest(0)
    followers = [await crowd.caller(person, owner.token) for person in range(AT_ONCE)]
    for _ in range(MAX_OPEN_GAMES):
        (await owner.call("/games", {"save": nearly_full_save()})).checked()
    crowd.start()
    (moves, _), lists = await asyncio.gather(
        keep_playing(crowd, owner, {"rules": LARGE_GRID, "computer": "random"}),
        asyncio.gather(*(keep_following(crowd, follower) for follower in followers)),
    )
    return f"{len(moves)} moves and {sum(lists)} lists answered"


async def instant_searches(crowd: Crowd) -> str:
    callers = [await crowd.caller(person) for person in range(AT_ONCE)]
    guest, question = await crowd.guest(0), {"rules": LARGE_GRID, "moves": nearly_full_save()["moves"]}
    crowd.start()
    (moves, refusals), analysed = await asyncio.gather(
        keep_playing(crowd, guest, {"rules": LARGE_GRID, "computer": "casual"}),
        asyncio.gather(*(keep_asking(crowd, caller, "/analysis", question) for caller in callers)),
    )
    return f"{sum(map(len, analysed))} analyses and {len(moves)} moves of casual answered; {refusals} refused"


async def watching(crowd: Crowd) -> str:
    host = await crowd.guest(0)
    game = "/games/" + (await host.call("/games", {"computer": "casual"})).json()["id"]
    watchers = []
    for first in range(0, WATCHERS, 700):
        people = range(first, min(first + 700, WATCHERS))
        watchers += await asyncio.gather(*(crowd.watcher(person, game) for person in people))
    # The news of their own arrival is not part of the load.
    await asyncio.sleep(2)
    before, visits = sum(watcher.presence_messages for watcher in watchers), 0
    crowd.start()
    start = time.perf_counter()
    while crowd.goes_on():
        visitor = await crowd.watcher(WATCHERS, game)
        await asyncio.sleep(start + (visits + 0.5) / VISITS_PER_SECOND - time.perf_counter())
        visitor.transport.close()
        visits += 1
        await asyncio.sleep(start + visits / VISITS_PER_SECOND - time.perf_counter())
    assert all(watcher.is_watching.is_set() for watcher in watchers), "a watcher was dropped"
    messages = sum(watcher.presence_messages for watcher in watchers) - before
    return f"{visits} came and went; {messages:,} presence messages in {crowd.seconds} s"


async def misere(crowd: Crowd) -> str:
    rules = {"width": 4, "height": 5, "line": 4, "misere": True}
    board = [".XX.", "..O.", "....", ".O..", "...."]
    saves = [{"rules": rules, "board": board, "turn": {"player": 2, "mark": mark}} for mark in "XO"]
    guest, student = await crowd.guest(0), await crowd.caller(1)
    crowd.start()
    moves, analyses = await asyncio.gather(
        keep_asking(crowd, guest, "/games", *({"save": save, "computer": "best"} for save in saves)),
        keep_asking(crowd, student, "/analysis", *saves),
    )
    return (
        f"{len(moves)} moves of best, the slowest in {max(moves):.2f} s; "
        f"{len(analyses)} analyses, the slowest in {max(analyses):.2f} s"
    )


async def arena(longest_pause: float, crowd: Crowd) -> str:
    host = await crowd.guest(0)
    route = "/tournaments/" + (await host.call("/tournaments", {})).json()["id"]
    entrants = [await crowd.guest(person) for person in range(ENTRANTS)]
    for answer in await asyncio.gather(*(entrant.call(f"{route}/join", {}) for entrant in entrants)):
        answer.checked()
    followers = [await crowd.caller(person, entrant.token) for person, entrant in enumerate(entrants)]
    (await host.call(f"{route}/start", {})).checked()
    playing = asyncio.gather(*(play_tournament(entrant, route, longest_pause) for entrant in entrants))
    following = asyncio.gather(*(follow_tournament(follower, route) for follower in followers))
    # Until the first games have ended, there is nothing to count or to pair.
    await asyncio.sleep(4 * longest_pause)
    before = (await host.call(route)).json()["games_played"]
    crowd.start()
    await asyncio.sleep(crowd.seconds)
    finished = await host.call(f"{route}/finish", {})
    await playing
    return (
        f"{finished.json()['games_played'] - before} games counted, and {sum(await following)} snapshots followed; "
        f"finishing took {finished.seconds:.2f} s"
    )


async def forgetting(crowd: Crowd) -> str:
    entrants = [await crowd.guest(person) for person in range(30)]
    for person in range(STORED_TOURNAMENTS):
        host = await crowd.guest(person)
        route = "/tournaments/" + (await host.call("/tournaments", {})).json()["id"]
        await asyncio.gather(*(entrant.call(f"{route}/join", {}) for entrant in entrants))
        host.writer.close()
    # Spread over many addresses, since each may ask only so often.
    callers = [await crowd.caller(30 * person) for person in range(FORGOTTEN_AT_ONCE)]
    waves = [await asyncio.gather(*(caller.call("/guests", {}) for caller in callers)) for _ in range(40)]
    crowd.start()
    times: list[float] = []
    while crowd.goes_on():
        for caller, guest in zip(callers, waves.pop()):
            caller.token = guest.json()["token"]
        answers = await asyncio.gather(*(caller.call("/guests/me", method="DELETE") for caller in callers))
        times += [answer.checked().seconds for answer in answers]
    return f"{len(times)} guests forgotten, the slowest in {max(times):.2f} s"


async def sending_progress(crowd: Crowd) -> str:
    days = {str(date(2027, 1, 1) + timedelta(day)): "xs" for day in range(PROGRESS_DAYS)}
    guests = [await crowd.guest(person) for person in range(AT_ONCE)]
    crowd.start()
    sending = (keep_asking(crowd, guest, "/guests/me/progress", {"daily": days}) for guest in guests)
    times = [taken for own in await asyncio.gather(*sending) for taken in own]
    return f"{len(times)} merges, the slowest in {max(times):.2f} s"


async def saving_names(crowd: Crowd) -> str:
    """A save with a name and no `game` is compared with the saver's latest games."""
    save = {"board": "X........", "players": [{"name": "Ann"}, {}]}
    # Spread over many addresses, since each may save only so often.
    guests = [await crowd.guest(40 * person) for person in range(AT_ONCE)]
    for guest in guests:
        for _ in range(10):
            (await guest.call("/games", {"save": nearly_full_save()})).checked()
    crowd.start()

    async def keep_saving(guest: Caller) -> int:
        count = 0
        while crowd.goes_on():
            count += (await guest.call("/saves?id=K7QM3XPD", save)).status < 300
        return count

    return f"{sum(await asyncio.gather(*map(keep_saving, guests)))} saves"


LOADS: dict[str, Callable[[Crowd], Awaitable[str]]] = {
    "best-40": partial(against_best, 40),
    "best-400": partial(against_best, 400),
    "saves": partial(listing, "/saves", nearly_full_save()),
    "games": partial(listing, "/games", {"save": nearly_full_save()}),
    "home": opening_home,
    "streams": many_streams,
    "full-stream": full_stream,
    "instant": instant_searches,
    "watchers": watching,
    "misere": misere,
    "arena": partial(arena, 2),
    "arena-bots": partial(arena, 0),
    "class": working_class,
    "forget": forgetting,
    "progress": sending_progress,
    "named-saves": saving_names,
}
