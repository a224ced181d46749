#!/usr/bin/env python3
"""A tic-tac-toe bot. Usage: bot.py [computer | quick | CODE] [SERVER]"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

OPPONENT = sys.argv[1] if len(sys.argv) > 1 else "computer"
SERVER = sys.argv[2].rstrip("/") if len(sys.argv) > 2 else "http://127.0.0.1:3000"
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
            if isinstance(error, HTTPError) and error.code not in (429, 502, 503):
                problem = json.load(error)
                if problem["code"] == "game_over" and path.endswith("/moves"):  # The opponent resigned.
                    return call(path.removesuffix("/moves"))
                sys.exit(problem["detail"])
            print(f"{SERVER}: {error}; trying again", file=sys.stderr)
            time.sleep(1)
    sys.exit("Giving up.")


headers["Authorization"] = "Bearer " + call("/guests", {})["token"]
if OPPONENT == "computer":
    game = call("/games", {"name": "Bot", "computer": "casual"})
else:
    game = call("/quick-match" if OPPONENT == "quick" else f"/games/{quote(OPPONENT)}/join", {"name": "Bot"})
print("Watch at", game["url"], flush=True)

while game["status"] != "finished":
    if game["turn"] and game["turn"]["player"] == game["you"]:
        game = call(f"/games/{game['id']}/moves", {"square": choose(game), "ply": len(game["moves"])})
    else:
        game = call(f"/games/{game['id']}?after={game['version']}")

print(
    *game["board"], {None: "Draw", game["you"]: "I win!"}.get(game["result"]["winner"], "I lose."), sep="\n"
)
