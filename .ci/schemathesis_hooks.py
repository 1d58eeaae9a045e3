"""Gives generated requests a real player, rooms and games, so that they reach past 401 and 404."""

import itertools
import os
import uuid
from collections.abc import Callable
from typing import Any

import requests
import schemathesis

API = os.environ["KINGSBOARD_ORIGIN"] + "/api/v1"
# As in the example of the document.
USERNAME, PASSWORD = "raven", "two kings and a board"


def post(path: str, body: dict[str, object], token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = requests.post(API + path, json=body, headers=headers, timeout=60)
    answer.raise_for_status()
    return answer.json()


def player() -> str:
    return str(post("/players", {"name": "Tester"})["token"])


def account(username: str = "") -> str:
    token = player()
    post(
        "/me/account", {"username": username or uuid.uuid4().hex[:20], "password": PASSWORD}, token
    )
    return token


ME, OTHER = account("tester"), player()
account(USERNAME)
# These would sign ME out, part ME from OTHER, or work only once, so each gets a new sender.
SENDERS: dict[str, Callable[[], str]] = {
    "DELETE /api/v1/me": player,
    "DELETE /api/v1/me/tokens/current": player,
    "DELETE /api/v1/me/tokens/{id}": player,
    "POST /api/v1/me/account": player,
    "PUT /api/v1/me/password": account,
    "PUT /api/v1/me/blocks/{player}": player,
}


def room(host: str, **settings: object) -> str:
    return str(post("/rooms", {"variant": "encircle", "first": "host", **settings}, host)["id"])


def game(**settings: object) -> str:
    return str(post(f"/rooms/{room(ME, **settings)}/join", {}, OTHER)["id"])


def won_game() -> str:
    """Won in one move, so that its review is quick."""
    won = game(start="k6/rg5/7/7/7/7/3K3 w")
    post(f"/games/{won}/actions", {"type": "move", "move": "d1-d2/y@b7"}, ME)
    return won


READ = itertools.cycle(
    [won_game(), game(variant="fetlar", time_control={"per_move_s": 9000}), room(OTHER)]
)
CURSOR = requests.get(API + "/games?limit=1", timeout=60).json()["next"]
PLAYERS_CURSOR = requests.get(API + "/players?limit=1", timeout=60).json()["next"]
PUZZLE = requests.get(API + "/puzzles?plies=1", timeout=60).json()["items"][0]["id"]
SOLUTION = requests.get(f"{API}/puzzles/{PUZZLE}/solution", timeout=60).json()["moves"]
# An action or a join uses up its game, so each gets a new one.
FRESH: dict[str, Callable[[], str]] = {
    "POST /api/v1/games/{id}/actions": game,
    "POST /api/v1/rooms/{room}/join": lambda: room(OTHER),
    "POST /api/v1/rooms/{room}/decline": lambda: room(OTHER, invitee="tester"),
    "DELETE /api/v1/rooms/{room}": lambda: room(ME),
}


@schemathesis.auth(refresh_interval=None)
class Token:
    def get(self, case: schemathesis.Case[Any], context: schemathesis.AuthContext) -> str:
        return SENDERS.get(case.operation.label, lambda: ME)()

    def set(
        self, case: schemathesis.Case[Any], data: str, context: schemathesis.AuthContext
    ) -> None:
        case.headers["Authorization"] = f"Bearer {data}"


def is_made_up(name: str, value: Any) -> bool:
    """Leaves real ids alone, which are all of version 7, and some malformed ones too."""
    try:
        return name in ("id", "room") and uuid.UUID(value).version != 7
    except (AttributeError, TypeError, ValueError):
        return name == "room" and len(str(value)) % 4 != 0


@schemathesis.hook
def before_call(
    context: schemathesis.HookContext, case: schemathesis.Case[Any], kwargs: object
) -> None:
    label = case.operation.label
    for name, value in list((case.path_parameters or {}).items()):
        if "/puzzles" in label:
            if len(str(value)) % 4 != 0:
                case.path_parameters[name] = PUZZLE
        elif name == "player":
            if len(str(value)) % 4 != 0:
                case.path_parameters[name] = USERNAME
        elif is_made_up(name, value):
            case.path_parameters[name] = FRESH.get(label, READ.__next__)()
    ply = (case.path_parameters or {}).get("ply")
    if type(ply) is int and 0 < ply < 2**31:
        case.path_parameters["ply"] = ply % 3
    cursor = (case.query or {}).get("cursor")
    if isinstance(cursor, str) and len(cursor) % 4 != 1:
        other = PLAYERS_CURSOR if label == "GET /api/v1/players" else CURSOR
        case.query["cursor"] = PUZZLE if "/puzzles" in label else other
    # In a debug build the higher levels would take all of the run's time.
    if isinstance(case.body, dict):
        if label == "POST /api/v1/analysis" and case.body.get("level") in (None, 2, 3, 4, 5):
            case.body["level"] = 1
        if case.body.get("computer") in (2, 3, 4, 5):
            case.body["computer"] = 1
        if label == "PUT /api/v1/me/password" and isinstance(case.body.get("old"), str):
            case.body["old"] = PASSWORD
        moves = case.body.get("moves")
        is_one_move = isinstance(moves, list) and [type(move) for move in moves] == [str]
        if "/puzzles" in label and is_one_move:
            case.body["moves"] = SOLUTION
