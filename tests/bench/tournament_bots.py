"""Bots that play a tournament over HTTP, as `docs/api.md` tells a bot to."""

import asyncio
import json
import random
from typing import Any

from fairness_crowd import Caller


async def heading(caller: Caller, route: str) -> Any:
    """Gets a tournament, and parses all but its entrants."""
    body = (await caller.call(route)).checked().body
    return json.loads(body.partition(b',"entrants":')[0] + b"}")


async def play_game(bot: Caller, route: str, longest_pause: float) -> None:
    game, choices = (await bot.call(route)).json(), random.Random(route)
    while game["status"] == "playing":
        if game["turn"]["player"] != game["you"]:
            game = (await bot.call(f"{route}?after={game['version']}")).json()
            continue
        if longest_pause:
            await asyncio.sleep(choices.uniform(0, longest_pause))
        move = {"square": choices.choice(game["legal"]), "ply": len(game["moves"])}
        answer = await bot.call(f"{route}/moves", move)
        if b'"game_over"' in answer.body:
            return
        game = answer.json()


async def play_tournament(bot: Caller, route: str, longest_pause: float = 0) -> None:
    """Plays at random until the tournament is finished. Any refusal, such as a 429, fails the run."""
    tournament = await heading(bot, route)
    while tournament["status"] != "finished":
        if game := tournament["you"]["game"]:
            await play_game(bot, f"/games/{game}", longest_pause)
        tournament = await heading(bot, f"{route}?after={tournament['version']}")


async def follow_tournament(caller: Caller, route: str) -> int:
    """Takes every snapshot that it is given, as a page does. Gives their number."""
    count, tournament = 0, await heading(caller, route)
    while tournament["status"] != "finished":
        count, tournament = count + 1, await heading(caller, f"{route}?after={tournament['version']}")
    return count
