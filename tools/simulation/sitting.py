"""Playing the real program, and making its logs look as if a person had typed them."""

import json
import random
import re
import subprocess
import time
import zlib
from pathlib import Path

from .hitori import Hitori
from .logic import Logic
from .sudoku import Sudoku

FIRST_DAY = 1772442000000  # 2026-03-02 09:00 UTC, in milliseconds
DAY = 86_400_000

Times = dict[tuple[str, int | None], int]  # of each event, so that its copies agree


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def new_puzzle(jogo: Path, order: list[str], seed: int) -> tuple[str, Logic]:
    """A puzzle's line, and the means to reason about it. `order` is what `jogo new` takes."""
    line = output_of(jogo, "new", *order, "--seed", str(seed), "--format", "line").strip()
    return line, Hitori(line) if order[0] == "hitori" else Sudoku(line)


def sit(jogo: Path, folder: Path, source: str, lines: list[str]) -> None:
    """One sitting of the student whom `folder` is named after."""
    command = [str(jogo), source, "--name", folder.name, "--log-dir", ".", "--lang", "en"]
    subprocess.run(command, cwd=folder, check=True, input="\n".join([*lines, "q\n"]), text=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def retime(path: Path, start: int, pace: float, chance: random.Random, times: Times) -> None:
    now, crc, lines = start, 0, []
    for line in path.read_text(encoding="utf-8").splitlines():
        fields = json.loads(line)
        identity = (fields["recording"], fields.get("place"))
        if identity not in times:
            now += round(pace * chance.lognormvariate(0, 0.6))
            times[identity] = now
        body = line[:line.rindex(',"crc"')]
        body = re.sub(r'"time": \d+', f'"time": {times[identity]}', body, count=1)
        crc = zlib.crc32(body.encode(), crc)
        lines.append(f'{body},"crc": "{crc:08x}"}}\n')
    path.write_text("".join(lines), encoding="utf-8")


def slow_down(folder: Path, chance: random.Random, first_day: int, times: Times) -> None:
    """Rewrites the times in a student's logs at a human pace, and the checksums. Nothing else."""
    (folder / "diagnostics.log").unlink(missing_ok=True)
    pace = chance.uniform(3000, 9000)  # the usual think time, in milliseconds
    for day, path in enumerate(sorted(folder.glob("*.jlog")), first_day):
        start = FIRST_DAY + day * DAY + chance.randrange(DAY // 3)
        retime(path, start, pace, chance, times)
        stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime(start // 1000))
        path.rename(path.with_name(re.sub(r"\d{8}-\d{6}", stamp, path.name)))
