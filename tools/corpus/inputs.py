"""`make corpus-inputs`: files as people have them, against expected.tsv and course/EXPECTED.md."""

import re
import sys
import tempfile
from pathlib import Path

from .common import Score, as_text, lines_of, run
from .rules import solves_hitori


def solve(jogo, path):
    """The exit status, and the answer or else the complaint, without the file's name."""
    result = run(jogo, "solve", "--format", "line", path)
    return result.returncode, (result.stdout or result.stderr).replace(str(path), "FILE").strip()


def check_refusal(score, jogo, path, cause):
    """The words are the program's own, but every number and quoted symbol of `cause` is due."""
    status, message = solve(jogo, path)
    has_numbers = set(re.findall(r"\d+", cause)) <= set(re.findall(r"\d+", message))
    has_symbols = all(symbol in message for symbol in re.findall(r'"(.)"', cause))
    passed = status == 1 and message and has_numbers and has_symbols
    score.check(passed, f"{path.name}: {cause}: {message}")


def check_inputs(score, jogo, folder):
    """Each row has a refusal, or the answers parted by |. What follows in brackets is a note."""
    for line in lines_of(folder / "expected.tsv")[1:]:
        name, expected = line.split("\t")
        path = folder / name
        if expected.startswith("refuse: "):
            check_refusal(score, jogo, path, expected.removeprefix("refuse: "))
            continue
        status, answer = solve(jogo, path)
        passed = status == 0 and answer.split("\n") == expected.split(" (")[0].split(" | ")
        score.check(passed, name if passed else f"{name}: '{answer}' should be '{expected}'")
        score.check(load(jogo, path.read_bytes())[1] is not None, f"{name}: l loads it")


def rows_after_header(path):
    return ["".join(line.split()) for line in path.read_text().splitlines()[1:] if line.strip()]


def fault_in_answer(jogo, path, grid, expected):
    status, answer = solve(jogo, path)
    count, _, solution = answer.split("\n")[0].partition(" ")
    if status != 0 or count != expected:
        return f"'{answer}' should be {expected}"
    if count == "none":
        return None
    marks_kept = all(
        colour == "." for symbol, colour in zip("/".join(grid), solution) if symbol.isupper()
    )
    if not marks_kept or not solves_hitori([row.lower() for row in grid], solution):
        return f"'{solution}' is no solution"
    return None


def load(jogo, contents):
    """What `l` prints for a file with these bytes, and the rows that `g` then writes."""
    with tempfile.TemporaryDirectory() as folder:
        given, saved = Path(folder, "given"), Path(folder, "saved")
        given.write_bytes(contents)
        result = run(jogo, "--log-dir", folder, typed=f"l {given}\ng {saved}\n")
        printed = (result.stdout + result.stderr).splitlines()
        return printed, rows_after_header(saved) if saved.exists() else None


def fault_in_load(jogo, path, grid):
    printed, saved = load(jogo, path.read_bytes())
    if saved != grid:
        return f"l loads {saved}, not {grid}"
    if len(rows_after_header(path)) > len(grid):
        alone, _ = load(jogo, as_text([f"{len(grid)} {len(grid[0])}", *grid]).encode())
        if len(printed) <= len(alone):
            return "l says nothing of what follows the first grid"
    return None


def check_course(score, jogo, folder):
    for line in lines_of(folder / "EXPECTED.md"):
        if not re.match(r"\| \S+\.txt \|", line):
            continue
        name, oddity, size, expected = (column.strip() for column in line.split("|")[1:5])
        path = folder / name
        if expected == "malformed":
            check_refusal(score, jogo, path, expected)
            continue
        rows, height = rows_after_header(path), int(size.split("x")[0])
        first = rows[:height]
        in_play = rows[-height:] if "then the marked grid" in oddity else first
        fault = fault_in_answer(jogo, path, first, expected) or fault_in_load(jogo, path, in_play)
        score.check(not fault, f"{name}: {fault or expected}")


def main(jogo, inputs, puzzles, *more_inputs):
    score = Score()
    for folder in (inputs, *more_inputs):
        check_inputs(score, jogo, folder)
    check_course(score, jogo, puzzles / "course")
    score.exit()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
