#!/usr/bin/env python3
"""Makes the manual's pictures from the real screen.

Needs tmux, rsvg-convert, and the fonts DejaVu Sans Mono and Noto Sans CJK.
Usage: cargo build --release && scripts/screenshots.py
"""

import html
import os
import re
import subprocess
import tempfile
import time
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
PROGRAM: str = os.environ.get("PROGRAM", f"{ROOT}/target/release/bingosweeper")
COLUMNS: int = 80
ROWS: int = 24
WIDTH: int = 12
HEIGHT: int = 24
INK: str = "#e4e4e4"
PAPER: str = "#1c1c1c"
BASIC: list[str] = "000 c00 0a0 c80 00d c0c 0aa ccc 777 f55 5f5 ff5 55f f5f 5ff fff".split()

STUDY_ANSWERS: list[str] = "adventure advice ancestor accident author ability attitdue attitide".split()

# A picture's name, the program's arguments, and the keys to press or the seconds to wait.
SHOTS: list[tuple[str, str, list[str | float]]] = [
    ("study", "study --deck school --seed 5", ["Tab"] * 9 + [f"{answer}\r" for answer in STUDY_ANSWERS] + ["atti"]),
    ("coach", "mines --preset expert --seed 7", ["v", *"+" * 7, 10.0, "e", 2.0, *["Up"] * 5, "?", 1.0]),
    ("time", f"mines review '{ROOT}/scripts/simulated.rawvf'", [1.0]),
]


@dataclass(frozen=True)
class Pen:
    ink: str = INK
    paper: str = PAPER
    modes: frozenset[int] = frozenset()


def colour(index: int) -> str:
    if index < 16:
        return "#" + BASIC[index]
    if index >= 232:
        return "#" + f"{8 + 10 * (index - 232):02x}" * 3
    levels = [(index - 16) // step % 6 for step in (36, 6, 1)]
    return "#" + "".join(f"{55 + 40 * level if level else 0:02x}" for level in levels)


def restyle(pen: Pen, codes: list[int]) -> Pen:
    while codes:
        code = codes.pop(0)
        if code in (38, 48):
            _, index, *codes = codes
            pen = replace(pen, ink=colour(index)) if code == 38 else replace(pen, paper=colour(index))
        elif code % 10 < 8 and code // 10 in (3, 4, 9, 10):
            basic = colour(code % 10 + (8 if code >= 90 else 0))
            pen = replace(pen, ink=basic) if code // 10 in (3, 9) else replace(pen, paper=basic)
        elif code in (39, 49):
            pen = replace(pen, ink=INK) if code == 39 else replace(pen, paper=PAPER)
        else:
            pen = replace(pen, modes=pen.modes | {code}) if code else Pen()
    return pen


def draw(letter: str, column: int, row: int, span: int, pen: Pen) -> tuple[str, str]:
    """One character's background and its glyph."""
    ink, paper = (pen.paper, pen.ink) if 7 in pen.modes else (pen.ink, pen.paper)
    x, y = column * WIDTH, row * HEIGHT
    ground = f'<rect x="{x}" y="{y}" width="{span * WIDTH}" height="{HEIGHT}" fill="{paper}"/>'
    if 4 in pen.modes:
        ground += f'<rect x="{x}" y="{y + HEIGHT - 2}" width="{span * WIDTH}" height="1" fill="{ink}"/>'
    style = f'font-weight="{700 if 1 in pen.modes else 400}" opacity="{0.55 if 2 in pen.modes else 1}"'
    return ground, f'<text x="{x + span * WIDTH / 2}" y="{y + 19}" fill="{ink}" {style}>{html.escape(letter)}</text>'


def to_svg(screen: str, columns: int, rows: int) -> str:
    pen = Pen()
    parts: list[tuple[str, str]] = []
    for row, line in enumerate(screen.splitlines()):
        column = 0
        for codes, letter in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not letter:
                pen = restyle(pen, [int(code or 0) for code in codes.split(";")])
                continue
            span = 2 if unicodedata.east_asian_width(letter) in "WF" else 1
            parts.append(draw(letter, column, row, span, pen))
            column += span
    grounds, glyphs = zip(*parts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * WIDTH}" height="{rows * HEIGHT}" font-size="20"'
        ' font-family="DejaVu Sans Mono, Noto Sans CJK KR" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="{PAPER}"/>{"".join(grounds)}{"".join(glyphs)}</svg>'
    )


def capture(arguments: str, keys: list[str | float]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        tmux = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket"]
        settings = "env -u NO_COLOR TERM=xterm-256color BINGOSWEEPER_DATA_DIR=data"
        program = f"{settings} '{PROGRAM}' {arguments} --lang en"
        size = ["-x", str(COLUMNS), "-y", str(ROWS)]
        subprocess.run([*tmux, "new", "-d", *size, "-c", folder, program], check=True)
        time.sleep(0.5)
        for key in keys:
            if isinstance(key, float):
                time.sleep(key)
                continue
            subprocess.run([*tmux, "send-keys", key], check=True)
            time.sleep(0.1)
        screen = subprocess.run([*tmux, "capture-pane", "-epN"], check=True, capture_output=True, text=True).stdout
        subprocess.run([*tmux, "kill-server"], check=True)
        time.sleep(0.2)
        return screen


def main() -> None:
    for name, arguments, keys in SHOTS:
        svg = to_svg(capture(arguments, keys), COLUMNS, ROWS)
        subprocess.run(["rsvg-convert", "-o", ROOT / "docs/images" / f"{name}.png"], input=svg.encode(), check=True)


if __name__ == "__main__":
    main()
