"""The size of jogo.html, and how soon it answers in Chromium."""

from collections.abc import Iterator
from pathlib import Path

from .lists import Workspace
from .measure import Row, duration, run_once


def page(_: Workspace) -> Iterator[Row]:
    megabytes = Path("build/jogo.html").stat().st_size / 1e6
    yield Row("Size of `jogo.html`", f"{megabytes:.2f} MB", target="under 2 MB", met=megabytes < 2)
    [line] = run_once(["node", "bench/page.js"]).lines
    start, move = (float(milliseconds) / 1000 for milliseconds in line.split())
    yield Row("`jogo.html` is playable", duration(start), target="within 1 s", met=start <= 1)
    yield Row("A move shows in it", duration(move), target="within 50 ms", met=move <= 0.05)
