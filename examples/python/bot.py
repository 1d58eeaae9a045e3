"""A bot that accepts every invitation and moves at random. It needs no rules of its own.

pip install requests websockets
BOT_PASSWORD='a long password' python bot.py http://127.0.0.1:8080 my-bot
"""

import json
import os
import random
import sys
import time
from typing import Any

import requests
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

API, USERNAME = sys.argv[1].rstrip("/") + "/api/v1", sys.argv[2]
http = requests.Session()


def call(method: str, path: str, **body: object) -> Any:
    answer = http.request(method, API + path, json=body or None, timeout=60)
    if answer.status_code in (429, 503):
        time.sleep(int(answer.headers.get("Retry-After", "1")))
        return call(method, path, **body)
    # A conflict means that the room or the game moved on meanwhile. The socket will say how.
    if answer.status_code != 409:
        answer.raise_for_status()
    return answer.json()


def sign_in(password: str) -> Any:
    """Takes an account the first time, since only accounts are listed."""
    if http.get(f"{API}/players/{USERNAME}", timeout=60).status_code == 404:
        session = call("POST", "/players", name=USERNAME, bot=True)
        http.headers["Authorization"] = f"Bearer {session['token']}"
        account = call("POST", "/me/account", username=USERNAME, password=password)
        print("keep this recovery code:", account["recovery_code"], flush=True)
    else:
        session = call("POST", "/sessions", username=USERNAME, password=password)
        http.headers["Authorization"] = f"Bearer {session['token']}"
    return session


def move(game: Any, me: str) -> None:
    if game["status"] == "playing" and game["players"][game["turn"]]["id"] == me:
        board = {"variant": game["variant"], "options": game["options"], "start": game["position"]}
        legal = call("POST", "/replay", **board, legal=True)["legal"]
        chosen = random.choice(legal)  # Put your own ideas here.
        call(
            "POST",
            f"/games/{game['id']}/actions",
            type="move",
            move=chosen,
            version=game["version"],
        )


def handle(message: Any, me: str) -> None:
    match message["type"]:
        case "inbox":  # All that happened while we were away.
            for room in message["invitations"]:
                call("POST", f"/rooms/{room['id']}/join")
            for game in message["games"]:
                move(game, me)
        case "invited":
            call("POST", f"/rooms/{message['room']['id']}/join")
        case "turn":
            move(call("GET", f"/games/{message['id']}"), me)
        case "finished":
            print("finished", message["id"], message["outcome"]["reason"], flush=True)


session = sign_in(os.environ["BOT_PASSWORD"])
while True:
    try:
        with connect(API.replace("http", "ws", 1) + "/me/ws") as socket:
            socket.send(json.dumps({"type": "hello", "token": session["token"]}))
            for frame in socket:
                handle(json.loads(frame), session["player"]["id"])
    except (OSError, WebSocketException) as error:
        print("connecting again after:", error, file=sys.stderr)
    time.sleep(5)
