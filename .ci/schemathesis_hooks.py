"""Gives generated requests a real player, rooms and games, so that they reach past 401 and 404."""

import itertools
import os
import uuid

import requests
import schemathesis

API = os.environ["KINGSBOARD_ORIGIN"] + "/api/v1"
SIGNS_OUT = {"DELETE /api/v1/me", "DELETE /api/v1/me/tokens/current"}


def post(path, body, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = requests.post(API + path, json=body, headers=headers, timeout=60)
    answer.raise_for_status()
    return answer.json()


def player():
    return post("/players", {"name": "Tester"})["token"]


ME, OTHER = player(), player()


def room(host, **settings):
    return post("/rooms", {"variant": "encircle", "first": "host", **settings}, host)["id"]


def game(**settings):
    return post(f"/rooms/{room(ME, **settings)}/join", {}, OTHER)["id"]


def won_game():
    """Won in one move, so that its review is quick."""
    won = game(start="k6/rg5/7/7/7/7/3K3 w")
    post(f"/games/{won}/actions", {"type": "move", "move": "d1-d2/y@b7"}, ME)
    return won


READ = itertools.cycle(
    [won_game(), game(variant="fetlar", time_control={"per_move_s": 9000}), room(OTHER)]
)
CURSOR = requests.get(API + "/games?limit=1", timeout=60).json()["next"]
# An action or a join uses up its game, so each gets a new one.
FRESH = {
    "POST /api/v1/games/{id}/actions": game,
    "POST /api/v1/rooms/{room}/join": lambda: room(OTHER),
    "DELETE /api/v1/rooms/{room}": lambda: room(ME),
}


@schemathesis.auth(refresh_interval=None)
class Token:
    def get(self, case, context):
        return player() if case.operation.label in SIGNS_OUT else ME

    def set(self, case, data, context):
        case.headers["Authorization"] = f"Bearer {data}"


def is_made_up(name, value):
    """Leaves real ids alone, which are all of version 7, and some malformed ones too."""
    try:
        return name in ("id", "room") and uuid.UUID(value).version != 7
    except (AttributeError, TypeError, ValueError):
        return name == "room" and len(str(value)) % 4 != 0


@schemathesis.hook
def before_call(context, case, kwargs):
    label = case.operation.label
    for name, value in list((case.path_parameters or {}).items()):
        if is_made_up(name, value):
            case.path_parameters[name] = FRESH.get(label, READ.__next__)()
    ply = (case.path_parameters or {}).get("ply")
    if type(ply) is int and 0 < ply < 2**31:
        case.path_parameters["ply"] = ply % 3
    cursor = (case.query or {}).get("cursor")
    if isinstance(cursor, str) and len(cursor) % 4 != 1:
        case.query["cursor"] = CURSOR
    # In a debug build the higher levels would take all of the run's time.
    if isinstance(case.body, dict):
        if label == "POST /api/v1/analysis" and case.body.get("level") in (None, 2, 3, 4, 5):
            case.body["level"] = 1
        if case.body.get("computer") in (2, 3, 4, 5):
            case.body["computer"] = 1
