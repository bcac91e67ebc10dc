"""The least that Flask can do, as a yardstick."""

from flask import Flask

app = Flask(__name__)


@app.get("/<game>/step")
def step(game: str) -> str:
    return "ok"
