"""The board as a PNG for link previews, in the font that Pillow carries with it."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from webapp.drawing.board import Board, Pile, Seat
from webapp.simulation.game import Game

SIZE = (1200, 630)
OVERSAMPLE = 2  # Pillow does not smooth the edges of shapes.

FELT, TRAY, CHALK, MUTED, INK = "#17493c", "#123b30", "#ffffff", "#bcd8cd", "#2b2410"
METALS = (("#f3c64f", "#a97a12"), ("#dfe5ea", "#84909b"))  # (face, rim)
LEATHERS = ("#a5622b", "#7453ad")
PLAYER_COLOURS = {"Alice": "#bd3a34", "Bob": "#2563c4"}


class Pen:
    """Draws in units of its own, around an origin of its own."""

    def __init__(self, draw: ImageDraw.ImageDraw, x: float, y: float, unit: float) -> None:
        self.draw, self.x, self.y, self.unit = draw, x, y, unit

    def at(self, x: float, y: float, scale: float = 1) -> "Pen":
        return Pen(self.draw, self.x + x * self.unit, self.y + y * self.unit, self.unit * scale)

    def box(self, width: float, height: float, radius: float, fill: str) -> None:
        self.draw.rounded_rectangle(self._bounds(width, height), radius * self.unit, fill)

    def oval(self, width: float, height: float, fill: str, rim: str) -> None:
        self.draw.ellipse(self._bounds(width, height), fill, rim, round(1.4 * self.unit))

    def text(self, text: str, size: float, width: float, fill: str, anchor: str = "mm") -> None:
        """Shrinks to fit `width`."""
        length = ImageFont.load_default(100).getlength(text) / 100
        font = ImageFont.load_default(min(size, width / length) * self.unit)
        weight = size * self.unit / 70
        self.draw.text((self.x, self.y), text, fill, font, anchor, stroke_width=weight)

    def _bounds(self, width: float, height: float) -> tuple[float, float, float, float]:
        across, down = width * self.unit / 2, height * self.unit / 2
        return self.x - across, self.y - down, self.x + across, self.y + down


def draw_picture(game: Game, board: Board, name: str, headline: str, lines: list[str]) -> bytes:
    image = Image.new("RGB", (SIZE[0] * OVERSAMPLE, SIZE[1] * OVERSAMPLE), FELT)
    pen = Pen(ImageDraw.Draw(image), 0, 0, OVERSAMPLE)
    pen.at(56, 130).text(name, 38, 420, MUTED, "ls")
    pen.at(56, 250).text(headline, 88, 420, CHALK, "ls")
    for index, line in enumerate(lines):
        pen.at(56, 322 + 46 * index).text(line, 31, 420, CHALK, "ls")
    pen.at(74, 520).oval(36, 36, *METALS[0])
    pen.at(106, 531).text("Last Coin", 32, 360, MUTED, "ls")

    table = pen.at(510, 86, 1.56)
    for pile in board.piles:
        _draw_pile(table.at(pile.x, 0), game, board, pile)
    for seat in board.seats:
        _draw_seat(table.at(seat.x, 254), seat)

    png = BytesIO()
    image.reduce(OVERSAMPLE).save(png, "PNG", compress_level=3)
    return png.getvalue()


def _draw_pile(pen: Pen, game: Game, board: Board, pile: Pile) -> None:
    face, rim = METALS[0 if game.has_wallets else pile.kind]
    pen.at(0, 111).box(200, 210, 14, TRAY)
    pen.at(0, 194).text(pile.count_text, 28, 184, CHALK)
    base = pen.at(0, board.base)
    if pile.stack:
        for x, lower in ((-63, 2), (-21, 0), (21, 1), (63, 3)):
            for level in range(pile.stack - lower):
                base.at(x, -9 - 7 * level).oval(40, 16, rim, rim)
                base.at(x, -13 - 7 * level).oval(40, 16, face, rim)
    coins = base.at(0, 0, 1.2 if pile.stack else board.scale)
    for spot in [(0, -18)] if pile.stack else pile.coins:
        coins.at(*spot).oval(36, 36, face, rim)
        coins.at(*spot).text(str(game.coin_values[pile.kind]), 16, 26, INK)
    if game.has_wallets:
        pen.at(0, 140).box(150, 64, 12, LEATHERS[pile.kind])
        pen.at(56, 140).box(46, 24, 10, INK)
        pen.at(47, 140).oval(11, 11, *METALS[pile.kind])


def _draw_seat(pen: Pen, seat: Seat) -> None:
    pen.box(200, 60, 14, PLAYER_COLOURS[seat.player] if seat.active else TRAY)
    pen.text(f"{seat.player} {seat.status}", 22, 180, CHALK)
