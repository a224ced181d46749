#!/usr/bin/env python3
"""A tic-tac-toe bot. Usage: bot.py [computer | quick | CODE | LINK] [SERVER]"""

import json
import random
import re
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

ASKED = re.sub(r" |/?([?#].*)?$", "", sys.argv[1]) if len(sys.argv) > 1 else "computer"
LINKED, _, OPPONENT = ASKED.rpartition("/g/")
SERVER = sys.argv[2].rstrip("/") if len(sys.argv) > 2 else LINKED or "http://127.0.0.1:3000"
headers: dict[str, str] = {}


def choose(game: dict[str, Any]) -> Any:
    """Your idea goes here. game["board"] is like ["O.X", ".O.", "..."], and game["turn"]["mark"] is yours."""
    return random.choice(game["legal"])


def call(path: str, body: object = None) -> Any:
    """GETs the path, or POSTs the body to it. Waits out a busy or restarting server."""
    data = None if body is None else json.dumps(body).encode()
    for _ in range(30):
        try:
            return json.load(urlopen(Request(f"{SERVER}/api/v1{path}", data, headers), timeout=40))
        except OSError as error:
            if (
                isinstance(error, HTTPError)
                and error.code < 429
                and "json" in error.headers.get_content_type()
            ):
                problem = json.load(error)
                if problem["code"] not in ("stale_move", "too_early", "game_over") or path.endswith("/join"):
                    sys.exit(f"{path}: {problem['detail']}")
                return call(path.rsplit("/", 1)[0])  # The game is not as we thought, so look again.
            print(f"{SERVER}: {error}; trying again", file=sys.stderr)
            time.sleep(1)
    sys.exit("Giving up.")


if OPPONENT.startswith("-"):
    sys.exit(__doc__)
headers["Authorization"] = "Bearer " + call("/guests", {})["token"]
if OPPONENT == "computer":
    game = call("/games", {"name": "Bot", "computer": "casual"})
else:
    game = call("/quick-match" if OPPONENT == "quick" else f"/games/{OPPONENT}/join", {"name": "Bot"})
print("Watch at", game["url"], flush=True)

try:
    while game["status"] != "finished":
        route = f"/games/{game['id']}"
        if game["turn"] and game["turn"]["player"] == game["you"]:
            game = call(f"{route}/moves", {"square": choose(game), "ply": len(game["moves"])})
        elif (latest := call(f"{route}?after={game['version']}"))["version"] > game["version"]:
            game = latest
        else:  # Nothing has happened for 25 s: the opponent's time may be up, or another host may be waiting.
            game = call(route + ("/claim" if game["turn"] else "/requeue"), {})
except KeyboardInterrupt:  # Leave nobody waiting for a bot that has gone.
    game = call(f"/games/{game['id']}" + ("/resign" if game["turn"] else "/cancel"), {})

verdict = {None: game["result"]["reason"].capitalize(), game["you"]: "I win!"}
print(*game["board"], verdict.get(game["result"]["winner"], "I lose."), sep="\n")
