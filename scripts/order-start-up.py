#!/usr/bin/env python3
"""Writes src/start-up.ld from the functions that Valgrind sees the program run as it starts.

Run it when `cargo bench -- startup` shows that memory has grown. A name that is out of date does no harm.
"""

import os
import pty
import re
import subprocess
import tempfile
import termios
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
RELEASE: Path = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"
STARTS: list[str] = ["", "mines --preset expert", "bingo --size 5", "bingo --size 5 --recall"]
RIGHT_ENTER_QUIT: bytes = b"\x1b[C\r\x03"


def functions_run(arguments: str) -> set[str]:
    keyboard, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with tempfile.TemporaryDirectory() as folder:
        valgrind = ["valgrind", "-q", "--tool=callgrind", "--demangle=no", "--callgrind-out-file=calls"]
        program = subprocess.Popen(
            [*valgrind, RELEASE / "bingosweeper", *arguments.split()],
            cwd=folder,
            env={**os.environ, "BINGOSWEEPER_DATA_DIR": folder, "TERM": "xterm-256color"},
            stdin=terminal,
            stdout=terminal,
            start_new_session=True,
        )
        read_until(keyboard, b"F1")
        os.write(keyboard, RIGHT_ENTER_QUIT)
        read_until(keyboard, b"\x1b[?1049l")
        program.wait()
        return set(re.findall(r"(?m)^c?fn=\(\d+\) (_ZN[^'\n]+)", Path(folder, "calls").read_text()))


def read_until(keyboard: int, text: bytes) -> None:
    seen = b""
    while text not in seen:
        seen += os.read(keyboard, 1 << 16)


def own_functions() -> set[str]:
    """Each dependency's lie together already."""
    library = max(RELEASE.glob("deps/libbingosweeper-*.rlib"), key=os.path.getmtime)
    return set(subprocess.run(["nm", "--defined-only", library], capture_output=True, text=True).stdout.split())


def main() -> None:
    build = ["cargo", "rustc", "--release", "--bin", "bingosweeper", "--", "-C", "strip=none"]
    subprocess.run(build, cwd=ROOT, check=True)
    run = set().union(*map(functions_run, STARTS)) & own_functions()
    # The hash at the end of a name changes with every build.
    patterns = sorted({re.sub(r"(?<=17h)[0-9a-f]{16}E.*", "*", name) for name in run})
    lines = ["/* Written by scripts/order-start-up.py. build.rs says what it is for. */", "SECTIONS { .text.start : { *("]
    lines += [f".text.{pattern}" for pattern in patterns] + [") } } INSERT BEFORE .text;", ""]
    (ROOT / "src/start-up.ld").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
