"""A replay as a GIF. Each frame has a headline, the board, a caption and the strip."""

from collections.abc import Sequence
from io import BytesIO
from textwrap import wrap
from typing import NamedTuple

from PIL import Image, ImageDraw

from webapp.drawing.colours import CHALK, INK, LAMP, MUTED, PLAYER_COLOURS, PLAYER_TINTS, ROOM, TRAY
from webapp.drawing.parts import HEIGHT, WIDTH
from webapp.drawing.picture import OVERSAMPLE, Pen
from webapp.drawing.scene import Scene
from webapp.drawing.shapes import Box, Drawings, Group, Shape, Text
from webapp.drawing.strip import Turn

_MARGIN, _BOARD_TOP = 12, 44
_CAPTION_TOP, _CAPTION_LINES, _LINE_LENGTH = _BOARD_TOP + HEIGHT + 26, 3, 50
_STRIP_TOP = _CAPTION_TOP + 56
_ZOOM = 1.125  # Pixels for each unit of the board.
_SIZE = (round((WIDTH + 2 * _MARGIN) * _ZOOM), round((_STRIP_TOP + 42) * _ZOOM))
_COLOURS = 63  # With these two, the busiest game stays well under 400 KB.


class Slide(NamedTuple):
    """One frame of the GIF."""

    headline: str
    board: Scene
    strip: list[Turn | None]
    caption: str
    seconds: float
    notice: str = ""  # Written across the board.


def draw_animation(name: str, slides: Sequence[Slide], stamps: Drawings) -> bytes:
    # One palette for all, so that a frame need hold only the pixels that changed.
    samples = {index: _paint(name, slides[index], stamps) for index in {0, 1, len(slides) - 1}}
    palette = _palette(list(samples.values()))
    frames = [
        (samples.get(index) or _paint(name, slide, stamps)).quantize(
            palette=palette, dither=Image.Dither.NONE
        )
        for index, slide in enumerate(slides)
    ]
    gif = BytesIO()
    durations = [round(slide.seconds * 1000) for slide in slides]
    frames[0].save(gif, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return gif.getvalue()


def _palette(samples: list[Image.Image]) -> Image.Image:
    """The colours of the samples, and those that only the other frames may have."""
    width, height = _SIZE
    others = (LAMP, *PLAYER_COLOURS.values(), *PLAYER_TINTS.values())
    sheet = Image.new("RGB", (width * len(samples), height + 20 * len(others)), ROOM)
    for index, sample in enumerate(samples):
        sheet.paste(sample, (index * width, 0))
    for index, colour in enumerate(others):
        sheet.paste(colour, (0, height + 20 * index, width, height + 20 * (index + 1)))
    return sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)


def _paint(name: str, slide: Slide, stamps: Drawings) -> Image.Image:
    shapes: list[Shape] = [
        Text(0, 32, slide.headline, 26, 180, CHALK, "start"),
        Text(WIDTH, 31, name, 16, 380, MUTED, "end"),
        Group("", slide.board.shapes, 0, _BOARD_TOP),
        Group("", _strip(slide.strip, slide.board.state.moves_made), 0, _STRIP_TOP),
    ]
    line_length = max(_LINE_LENGTH, len(slide.caption) // _CAPTION_LINES + 12)
    for index, line in enumerate(wrap(slide.caption, line_length)):
        size = 20 * _LINE_LENGTH / line_length
        shapes.append(Text(0, _CAPTION_TOP + 22 * index, line, size, 2 * WIDTH, CHALK, "start"))
    if slide.notice:
        shapes.append(Box(0, _BOARD_TOP + 130, WIDTH, 64, 0, LAMP))
        shapes.append(Text(WIDTH // 2, _BOARD_TOP + 170, slide.notice, 26, WIDTH, INK))
    image = Image.new("RGB", (_SIZE[0] * OVERSAMPLE, _SIZE[1] * OVERSAMPLE), ROOM)
    Pen(ImageDraw.Draw(image), 0, 0, _ZOOM * OVERSAMPLE).at(_MARGIN, 0).paint(shapes, stamps)
    return image.reduce(OVERSAMPLE)


def _strip(turns: list[Turn | None], current: int) -> list[Shape]:
    pitch = min(48, WIDTH // max(len(turns), 1))
    left = (WIDTH - pitch * len(turns)) // 2
    shapes: list[Shape] = []
    for place, turn in enumerate(turns):
        x = left + place * pitch
        if turn is None:
            shapes.append(Text(x + pitch // 2, 20, "...", 16, pitch, MUTED))
            continue
        is_shown = turn.number == current
        fill = PLAYER_COLOURS[turn.mover] if is_shown else TRAY
        ink = CHALK if is_shown else PLAYER_TINTS[turn.mover]
        shapes.append(Box(x + 1, 0, pitch - 2, 30, 6, fill))
        shapes.append(Text(x + pitch // 2, 21, turn.mover[0], 16, pitch, ink))
    return shapes
