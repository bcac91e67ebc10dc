"""The board as a PNG for link previews, in the font that Pillow carries with it."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from textwrap import wrap
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from webapp.drawing.colours import CHALK, LAMP, METALS, MUTED, PLAYER_TINTS, ROOM
from webapp.drawing.scene import Scene, draw_stamps
from webapp.drawing.shapes import Box, Drawings, Group, Oval, Polygon, Shape, Stamp, Text
from webapp.simulation.game import Game

SIZE = (1200, 630)
OVERSAMPLE = 2  # Pillow does not smooth the edges of shapes.
_NOT_IN_FONT = str.maketrans({"\N{NO-BREAK SPACE}": " ", "×": "x"})
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


class Pen:
    """Draws in units of its own, around an origin of its own."""

    def __init__(self, draw: ImageDraw.ImageDraw, x: float, y: float, unit: float) -> None:
        self.draw, self.x, self.y, self.unit = draw, x, y, unit

    def at(self, x: float, y: float, scale: float = 1) -> "Pen":
        return Pen(self.draw, self.x + x * self.unit, self.y + y * self.unit, self.unit * scale)

    def box(self, width: float, height: float, radius: float, fill: str) -> None:
        self.draw.rounded_rectangle(self._bounds(width, height), radius * self.unit, fill)

    def oval(self, width: float, height: float, fill: str | None, rim: str | None) -> None:
        self.draw.ellipse(self._bounds(width, height), fill, rim, max(1, round(self.unit)))

    def text(self, text: str, size: float, width: float, fill: str, anchor: str = "mm") -> None:
        """Shrinks to fit `width`."""
        text = text.translate(_NOT_IN_FONT)
        length = _font(100).getlength(text) / 100
        font = _font(round(min(size, width / length) * self.unit))
        weight = size * self.unit / 70
        self.draw.text((self.x, self.y), text, fill, font, anchor, stroke_width=weight)

    def paint(self, shapes: Sequence[Shape], stamps: Drawings) -> None:
        for shape in shapes:
            match shape:
                case Box(left, top, width, height, radius, fill):
                    self.at(left + width / 2, top + height / 2).box(width, height, radius, fill)
                case Oval(x, y, across, down, fill, rim):
                    paints = (None if paint == "none" else paint for paint in (fill, rim))
                    self.at(x, y).oval(2 * across, 2 * down, *paints)
                case Polygon(corners, fill):
                    pens = map(self.at, corners[::2], corners[1::2])
                    self.draw.polygon([(pen.x, pen.y) for pen in pens], fill)
                case Text(x, y, words, size, room, fill, anchor):
                    self.at(x, y).text(words, size, room, fill, _ANCHORS[anchor])
                case Stamp(name, x, y, scale):
                    self.at(x, y, scale).paint(stamps[name], stamps)
                case Group(_, members, x, y, is_passing=False):
                    self.at(x, y).paint(members, stamps)

    def _bounds(self, width: float, height: float) -> tuple[float, float, float, float]:
        across, down = width * self.unit / 2, height * self.unit / 2
        return self.x - across, self.y - down, self.x + across, self.y + down


class Caption(NamedTuple):
    """The words beside a picture's board, from top to bottom."""

    name: str
    problem: str  # Its name on the judge, or the house rules.
    headline: str
    lines: list[str]
    rules: str


def draw_picture(game: Game, board: Scene, caption: Caption) -> bytes:
    image = Image.new("RGB", (SIZE[0] * OVERSAMPLE, SIZE[1] * OVERSAMPLE), ROOM)
    pen = Pen(ImageDraw.Draw(image), 0, 0, OVERSAMPLE)
    pen.at(48, 104).text(caption.name, 44, 380, CHALK, "ls")
    pen.at(48, 148).text(caption.problem, 29, 380, LAMP, "ls")
    ink = PLAYER_TINTS.get(caption.headline.split()[0], CHALK)
    pen.at(48, 280).text(caption.headline, 88, 380, ink, "ls")
    for index, line in enumerate(caption.lines):
        pen.at(48, 336 + 42 * index).text(line, 30, 380, MUTED, "ls")
    pen.at(66, 579).oval(36, 36, *METALS[0])
    pen.at(98, 590).text("Last Coin", 32, 330, MUTED, "ls")

    pen.at(460, 44, 1.45).paint(board.shapes, draw_stamps(game))
    for index, line in enumerate(wrap(caption.rules, 56)):
        pen.at(466, 522 + 34 * index).text(line, 27, 690, CHALK, "ls")
    png = BytesIO()
    image.reduce(OVERSAMPLE).save(png, "PNG", compress_level=3)
    return png.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
