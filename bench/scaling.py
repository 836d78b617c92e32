"""How the cost grows with threads, puzzles and students, and how long a hint takes."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.corpus.common import lines_of

from .lists import Workspace
from .measure import (
    REPLAY, Row, at_least, at_most, duration, require, run_once, timed, with_peak_megabytes
)
from .peers import solve_command

TWO_THREADS = 1.7
MOST_MEGABYTES = 500
# Following the hints through one of the hardest Sudokus takes seconds.
NESTED_ONE_IN = 50


def two_threads_row(work, one, two):
    require(one.lines == two.lines, f"{work} gives other results on two threads")
    beside = f"one thread: {duration(one.seconds)}"
    target = TWO_THREADS if len(os.sched_getaffinity(0)) >= 2 else None
    return at_least(target, work, duration(two.seconds), beside, one.seconds / two.seconds)


def solve_jobs(workspace):
    for name, count in (("sudoku/17-clue", 200_000), ("sudoku/hardest", 10_000)):
        path = workspace.repeated(name, count)
        one, two = (timed(solve_command(path, jobs)) for jobs in (1, 2))
        yield two_threads_row(f"`solve --jobs 2`, {count:,} from {workspace.title(name)}", one, two)


def solve_memory(workspace):
    peaks = []
    for count in (100_000, 1_000_000):
        path = workspace.repeated("sudoku/17-clue", count)
        timing, megabytes = with_peak_megabytes(solve_command(path))
        unique = sum(line.startswith("unique ") for line in timing.lines)
        require(unique == count, f"{unique} of {count} puzzles were solved")
        peaks.append(megabytes)
    few, many = peaks
    work = "Memory of `solve` on 1,000,000"
    yield at_most(1.1, work, f"{many:.1f} MB", f"100,000: {few:.1f} MB", many / few)


def simulated_class(workspace, students):
    folder = workspace.scratch / f"class-{students}"
    simulate = [sys.executable, "tools/simulate_class.py", "--programs", "build/release"]
    if not folder.exists():
        run_once([*simulate, "--students", students, "--output", folder])
    return folder


def grade_command(folder, jobs):
    return [REPLAY, "grade", folder, "--format", "json", "--jobs", jobs]


def check_grades(timing, students):
    graded = len({row["student"] for row in json.loads("\n".join(timing.lines))})
    require(graded == students, f"{graded} of {students} students were graded")


def grade(workspace):
    small = timed(grade_command(simulated_class(workspace, 300), 1))
    check_grades(small, 300)
    folder = simulated_class(workspace, 3000)
    large, megabytes = with_peak_megabytes(grade_command(folder, 1))
    check_grades(large, 3000)

    work = "`grade`, 3,000 simulated students"
    beside = f"300: {duration(small.seconds)}"
    yield at_most(12, work, duration(large.seconds), beside, large.seconds / small.seconds)
    target, met = f"under {MOST_MEGABYTES} MB", megabytes < MOST_MEGABYTES
    yield Row(f"Memory of {work}", f"{megabytes:.0f} MB", target=target, met=met)
    yield two_threads_row(f"{work}, two threads", large, timed(grade_command(folder, 2)))


def time_hints(puzzles: Path, *technique: str) -> tuple[int, float, float]:
    """How many hints were timed, and the median and the worst in seconds."""
    [line] = run_once(["build/release/time-hints", *technique], puzzles).lines
    count, median, worst = line.split()
    return int(count), float(median), float(worst)


def hints(workspace):
    for name in ("hitori/delft", "sudoku/rated", "sudoku/top1465-half"):
        count, median, worst = time_hints(workspace.path(name))
        work = f"A hint, at {count:,} positions of {workspace.title(name)}"
        yield Row(work, f"median {duration(median)}, worst {duration(worst)}")


def nested_hints(workspace: Workspace) -> Iterator[Row]:
    name = "sudoku/hardest"
    if not workspace.is_published(name):
        return  # `new` makes no puzzle that needs nesting
    sample = workspace.write("nested", lines_of(workspace.path(name))[::NESTED_ONE_IN])
    count, median, worst = time_hints(sample, "nested-what-if")
    yield Row(
        f"A nested hint, at {count:,} positions of one puzzle in {NESTED_ONE_IN} of `{name}`",
        f"median {duration(median)}, worst {duration(worst)}",
        target="median under 0.5 s, worst under 10 s",
        met=median < 0.5 and worst < 10,
    )
