"""Gives generated requests real players, games and so on, so that they reach past 401 and 404."""

import functools
import itertools
import json
import os
import subprocess
import uuid
from collections.abc import Callable
from typing import Any

import requests
import schemathesis
from websockets.sync.client import connect

API = os.environ["KINGSBOARD_ORIGIN"] + "/api/v1"
# As in the example of the document.
USERNAME, PASSWORD = "raven", "two kings and a board"


def post(path: str, body: dict[str, object], token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = requests.post(API + path, json=body, headers=headers, timeout=60)
    answer.raise_for_status()
    return answer.json()


def get(path: str) -> Any:
    answer = requests.get(API + path, headers={"Authorization": f"Bearer {ME}"}, timeout=60)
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


def make_moderator(username: str) -> None:
    command = [os.environ["KINGSBOARD"], "admin", "grant", username]
    # With no variables it opens the database in this folder, as the server did.
    subprocess.run(command, env={}, check=True, stdout=subprocess.DEVNULL)


ME, OTHER, RAVEN = account("tester"), account("other"), account(USERNAME)
# All three, since no generated act can then ban, mute or rename one of them.
for each in ("tester", "other", USERNAME):
    make_moderator(each)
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
    with connect(f"{API.replace('http', 'ws', 1)}/rooms/{won}/ws") as socket:
        socket.send(json.dumps({"type": "hello", "token": ME}))
        for text in ("Good game", "Goodbye"):
            socket.send(json.dumps({"type": "say", "text": text}))
            while json.loads(socket.recv(timeout=60))["type"] != "said":
                pass
    return won


def slow_game(seconds: int) -> dict[str, object]:
    """No generated request has so odd a clock, so no seek of theirs is paired with these."""
    return {"variant": "encircle", "time_control": {"per_move_s": 765_400 + seconds}}


def seek(token: str, seconds: int) -> str:
    return str(post("/seeks", slow_game(seconds), token)["id"])


def tournament(*entrants: str) -> str:
    body = {"name": "Trial", "format": "round_robin", **slow_game(0)}
    made = str(post("/tournaments", body, ME)["id"])
    for token in entrants:
        post(f"/tournaments/{made}/join", {}, token)
    return made


def report() -> str:
    return str(post("/reports", {"player": "other", "game": WON, "text": "Rude"}, ME)["id"])


def invite() -> str:
    return str(post("/admin/invites", {}, ME)["code"])


def new_username() -> str:
    username = uuid.uuid4().hex[:20]
    account(username)
    return username


def get_ranked() -> None:
    """Plays enough rated games for both ratings to be on the leaderboard."""
    for loser in [ME, OTHER] * 12:
        post(f"/games/{game(rated=True, **slow_game(0))}/actions", {"type": "resign"}, loser)


get_ranked()
WON, MATCH, RUNNING = won_game(), game(match=True), tournament(ME, OTHER, RAVEN)
post(f"/tournaments/{RUNNING}/start", {}, ME)
report()
READ = itertools.cycle(
    [WON, game(variant="fetlar", time_control={"per_move_s": 9000}), room(OTHER)]
)
PUZZLE = get("/puzzles?plies=1")["items"][0]["id"]
SOLUTION = get(f"/puzzles/{PUZZLE}/solution")["moves"]
# A real value for each parameter of a path.
USUAL: dict[str, Callable[[], str]] = {
    "id": READ.__next__,
    "room": READ.__next__,
    "player": lambda: USERNAME,
    "t": lambda: RUNNING,
    "code": invite,
}
# These routes need another. Most use theirs up, and so get a new one each time.
SPECIAL: dict[str, dict[str, Callable[[], str]]] = {
    "POST /games/{id}/actions": {"id": game},
    "POST /rooms/{room}/join": {"room": lambda: room(OTHER)},
    "POST /rooms/{room}/decline": {"room": lambda: room(OTHER, invitee="tester")},
    "DELETE /rooms/{room}": {"room": lambda: room(ME)},
    "GET /matches/{id}": {"id": lambda: MATCH},
    "GET /players/{player}/ratings/{variant}": {"player": lambda: "other"},
    "GET /seeks/{id}": {"id": lambda: seek(OTHER, 1)},
    "POST /seeks/{id}/accept": {"id": lambda: seek(OTHER, 1)},
    "DELETE /seeks/{id}": {"id": lambda: seek(ME, 2)},
    "POST /tournaments/{t}/join": {"t": tournament},
    "POST /tournaments/{t}/leave": {"t": lambda: tournament(ME)},
    "POST /tournaments/{t}/start": {"t": lambda: tournament(ME, OTHER)},
    "DELETE /tournaments/{t}": {"t": tournament},
    "DELETE /tournaments/{t}/players/{player}": {"t": lambda: tournament(RAVEN)},
    "PUT /tournaments/{t}/pairings/{id}": {
        "id": lambda: get(f"/tournaments/{RUNNING}/pairings")["items"][0]["id"]
    },
    "POST /admin/reports/{id}/close": {"id": report},
    "POST /admin/players/{player}/acts": {"player": new_username},
}


@functools.cache
def cursor_of(path: str) -> str:
    """One that this list gave out or, if it is too short to have one, that of another."""
    real = path.format(id=WON, t=RUNNING, player="other", variant="encircle")
    return str(get(real + "?limit=1")["next"] or cursor_of("/games"))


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
        return uuid.UUID(value).version != 7
    except (AttributeError, TypeError, ValueError):
        return name != "id" and len(str(value)) % 4 != 0


@schemathesis.hook
def before_call(
    context: schemathesis.HookContext, case: schemathesis.Case[Any], kwargs: object
) -> None:
    path = case.operation.path.removeprefix("/api/v1")
    label = f"{case.operation.method.upper()} {path}"
    makers = USUAL | SPECIAL.get(label, {})
    for name, value in list((case.path_parameters or {}).items()):
        if "/puzzles" in label:
            if len(str(value)) % 4 != 0:
                case.path_parameters[name] = PUZZLE
        elif name in makers and is_made_up(name, value):
            case.path_parameters[name] = makers[name]()
    ply = (case.path_parameters or {}).get("ply")
    if type(ply) is int and 0 < ply < 2**31:
        case.path_parameters["ply"] = ply % 3
    cursor = (case.query or {}).get("cursor")
    if isinstance(cursor, str) and len(cursor) % 4 != 1:
        case.query["cursor"] = cursor_of(path)
    # In a debug build the higher levels would take all of the run's time.
    if isinstance(case.body, dict):
        if label == "POST /analysis" and case.body.get("level") in (None, 2, 3, 4, 5):
            case.body["level"] = 1
        if case.body.get("computer") in (2, 3, 4, 5):
            case.body["computer"] = 1
        if label == "PUT /me/password" and isinstance(case.body.get("old"), str):
            case.body["old"] = PASSWORD
        if isinstance(why := case.body.get("why"), str) and len(why) % 4 != 1:
            case.body["why"] = "A trial"
        points = case.body.get("points")
        if isinstance(points, list) and [type(each) for each in points] == [float, float]:
            case.body["points"] = [0.5, 0.5]
        moves = case.body.get("moves")
        is_one_move = isinstance(moves, list) and [type(move) for move in moves] == [str]
        if "/puzzles" in label and is_one_move:
            case.body["moves"] = SOLUTION
