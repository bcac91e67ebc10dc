"""Last Coin: see who wins two take-away games, and why."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app() -> "Flask":
    # Imported late: the simulation must load without Flask, and gevent must patch before it.
    from webapp.app import build_app

    return build_app()
