"""The present programs beside those of 1.0.0, which `make bench` builds from the git history."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .lists import Workspace
from .long_games import LONG, play
from .measure import JOGO, REPLAY, Row, Timing, at_least, duration, require, timed
from .scaling import simulated_class

OLD = Path("build/1.0.0/build/release")
# The fields of a row that count what a student did, which both versions must agree on.
COUNTS = "student puzzle solved moves mistakes undone hints own_cells assisted_cells".split()


def compared(target: float, work: str, new: Timing, old: Timing) -> Row:
    beside = f"1.0.0: {duration(old.seconds)}"
    return at_least(target, work, duration(new.seconds), beside, old.seconds / new.seconds)


def rate(workspace: Workspace) -> Row:
    words = ["rate", workspace.path("sudoku/rated"), "--format", "line", "--jobs", 1]
    new, old = (timed([program, *words]) for program in (JOGO, OLD / "jogo"))
    require(new.lines == old.lines, "the ratings are not those of 1.0.0")
    return compared(3, f"`rate` on {workspace.title('sudoku/rated')}", new, old)


def load(workspace: Workspace) -> Row:
    log, _ = play(workspace, LONG)
    history = workspace.write("history", ["s"])

    def loading(program: Path | str) -> Timing:
        with tempfile.TemporaryDirectory(dir=workspace.scratch) as folder:
            return timed([program, log, "--log-dir", folder], history)

    new, old = loading(JOGO), loading(OLD / "jogo")
    require(new.lines[-1] == old.lines[-1], "the loaded board is not that of 1.0.0")
    return compared(2, f"Loading a game of {LONG:,} events", new, old)


def grade(workspace: Workspace) -> Row:
    words = ["grade", simulated_class(workspace, 3000), "--format", "json", "--jobs", 1]
    new, old = (timed([program, *words]) for program in (REPLAY, OLD / "jogo-replay"))
    new_rows, old_rows = (
        [[row[name] for name in COUNTS] for row in json.loads("\n".join(run.lines))]
        for run in (new, old)
    )
    require(new_rows == old_rows, "the rows are not those of 1.0.0")
    return compared(1, "`grade`, 3,000 simulated students, with `reasoning`", new, old)


def beside_first_release(workspace: Workspace) -> Iterator[Row]:
    if not OLD.exists():
        yield Row("Beside 1.0.0", "not measured: this copy has no git history")
        return
    for measure in (rate, load, grade):
        yield measure(workspace)
