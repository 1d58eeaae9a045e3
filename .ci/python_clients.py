"""Checks the generated package `kingsboard_client`, and plays the example bot with it."""

import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import requests

ORIGIN = sys.argv[1]
BOT = Path(__file__).parent.parent / "examples/python/bot.py"
PATIENCE = 60

package = import_module("kingsboard_client")
models = import_module("kingsboard_client.models")
document = requests.get(ORIGIN + "/api/openapi.json", timeout=PATIENCE).json()
operations = [operation for path in document["paths"].values() for operation in path.values()]
# An import fails if the generator left the route out, or made its name up from the path.
routes = {
    each["operationId"]: import_module(
        f"kingsboard_client.api.{each['tags'][0]}.{each['operationId']}"
    )
    for each in operations
}


def check_names() -> None:
    assert len(routes) == len(operations), "two routes share an operationId"
    made_up = [name for name in models.__all__ if re.search(r"Type\d|ItemsItem|Response\d", name)]
    assert not made_up, f"these schemas need a title or a $ref: {made_up}"


def call(client: Any, route: str, *path: object, **more: object) -> Any:
    answer = routes[route].sync_detailed(*path, client=client, **more)
    assert answer.status_code < 300, answer.content
    return answer.parsed


def wait_for(what: str, find: Callable[[], Any]) -> Any:
    give_up = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < give_up, f"never came true: {what}"
        time.sleep(0.02)
    return found


@contextmanager
def running_bot() -> Iterator[None]:
    environment = {**os.environ, "BOT_PASSWORD": "a long password"}
    with subprocess.Popen([sys.executable, BOT, ORIGIN, "example"], env=environment) as bot:
        try:
            yield
            assert bot.poll() is None, "the bot has stopped"
        finally:
            bot.terminate()


def invite(client: Any, variant: str, first: str) -> Any:
    body = models.RoomRequest.from_dict({"variant": variant, "first": first, "invitee": "example"})
    return call(client, "create_room", body=body).id


def finish(client: Any, game_id: Any) -> None:
    def my_turn_or_over() -> Any:
        game = call(client, "get_game", game_id).to_dict()
        return game if game["outcome"] or not game["players"][game["turn"]]["bot"] else None

    wait_for("the bot accepts", lambda: call(client, "get_room", str(game_id)).status == "started")
    while not (game := wait_for("the bot moves", my_turn_or_over))["outcome"]:
        board = {"variant": game["variant"], "start": game["position"], "legal": True}
        legal = call(client, "replay", body=models.ReplayRequest.from_dict(board)).legal
        action = models.MoveAction.from_dict({"type": "move", "move": random.choice(legal)})
        call(client, "act", game_id, body=action)
    assert game["ply"] >= 2, game
    print(f"{game['variant']} ended after {game['ply']} moves: {game['outcome']['reason']}")


def play_the_bot() -> None:
    me = call(package.Client(ORIGIN), "create_player", body=models.PlayerRequest(name="Tester"))
    client = package.AuthenticatedClient(ORIGIN, token=me.token)
    with running_bot():
        bots = wait_for(
            "it is listed", lambda: call(client, "list_players", bot=True, online=True).items
        )
        assert [each.player.username for each in bots] == ["example"]
        finish(client, invite(client, "brandubh", "host"))
    # It must sign in again, and find in its inbox what came while it was away.
    waiting = invite(client, "encircle", "guest")
    with running_bot():
        finish(client, waiting)


check_names()
play_the_bot()
print(f"the generated client has all {len(routes)} routes")
