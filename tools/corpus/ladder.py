"""`make corpus-ladder`: checks every step of `jogo explain`, how far the steps go, and ratings."""

import json
import statistics
import sys
import tempfile
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from pathlib import Path

from .common import Score, as_text, in_parallel, lines_of, lists_in, run
from .rules import is_hitori, is_right, rows_of

# The share of a list that the techniques must finish. Other lists are only reported.
SHARE_FINISHED = {"delft": 1.0, "rated": 1.0, "top1465-half": 1.0, "hardest": 1.0}
# These hold for a list with a .ratings file, which is on Sudoku Explainer's scale.
AUTO_FINISHES_UP_TO = 4.4
UNBRANCHED_BELOW = 7.0
SHARE_UNBRANCHED = 0.95
LEAST_CORRELATION = 0.9

# Nested proofs are slow to find, so only every Nth puzzle of these lists is climbed.
ONE_IN = {"hardest": 20}

PUZZLES_A_RUN = 50


@dataclass
class Climb:
    fault: str = None
    finished: bool = False
    branched: bool = False
    steps: int = 0


def in_batches(function, items):
    results = in_parallel(function, rows_of(items, PUZZLES_A_RUN))
    return [result for batch in results for result in batch]


def output_lines(jogo, command, form, puzzles):
    result = run(jogo, command, "-", "--format", form, typed=as_text(puzzles))
    lines = result.stdout.splitlines()
    if result.returncode != 0 or len(lines) != len(puzzles):
        sys.exit(
            f"jogo {command} gave status {result.returncode} and {len(lines)} lines for the "
            f"{len(puzzles)} puzzles from {puzzles[0]} on.\n{result.stderr}"
        )
    return lines


def open_values(puzzle, solution):
    """The right value of each cell that is not given, as JSON names it."""
    if is_hitori(puzzle):
        return {
            (r, c): "crossed" if colour == "#" else "white"
            for r, row in enumerate(solution.split("/"))
            for c, colour in enumerate(row)
        }
    return {divmod(i, 9): digit for i, digit in enumerate(solution) if puzzle[i] in ".0"}


def fault_in_steps(explanation, undecided):
    """Plays the steps, taking each cell that they decide out of `undecided`."""
    for number, step in enumerate(explanation["steps"], 1):
        if not step["changes"] or not step["text"]:
            return f"step {number} ({step['technique']}) is empty"
        for change in step["changes"]:
            cell = tuple(change["cell"])
            if cell not in undecided:
                sound = False
            elif "set" in change:
                sound = change["set"] == undecided.pop(cell)
            else:
                sound = int(undecided[cell]) not in change["remove"]
            if not sound:
                return f"step {number} ({step['technique']}) is wrong in {change}"
    if explanation["finished"] != (not undecided):
        return f"finished is {explanation['finished']} with {len(undecided)} cells left"
    return None


def judge(jogo, puzzle, answer, explanation):
    count, _, solution = answer.partition(" ")
    if explanation["status"] != count:
        return Climb(f"the status is {explanation['status']}, not {count}")
    if count == "none":
        return Climb("it is finished, with no solution" if explanation["finished"] else None)
    if count == "multiple":  # the list names no solution, so take one that obeys the rules
        [found] = output_lines(jogo, "solve", "line", [puzzle])
        if not is_right(puzzle, found, answer):
            return Climb(f"'{found}' is no solution")
        solution = found.split()[1]
    steps = explanation["steps"]
    return Climb(
        fault_in_steps(explanation, open_values(puzzle, solution)),
        explanation["finished"],
        any("forcing" in step["technique"] for step in steps),
        len(steps),
    )


def climb_all(jogo, puzzles, answers):
    def climb_batch(batch):
        lines = output_lines(jogo, "explain", "json", [puzzle for puzzle, _ in batch])
        return [judge(jogo, *pair, json.loads(line)) for pair, line in zip(batch, lines)]

    return in_batches(climb_batch, list(zip(puzzles, answers)))


def check_share(score, what, outcomes, least):
    wanted = f" (at least {least:.0%})" if least else ""
    passed = sum(outcomes) >= least * len(outcomes)
    score.check(passed, f"{what}: {sum(outcomes)} of {len(outcomes)}{wanted}")


def ranks(values):
    """Equal values share the mean of their ranks."""
    order = sorted(values)
    return [(bisect_left(order, value) + bisect_right(order, value)) / 2 for value in values]


def check_correlation(score, jogo, name, puzzles, ratings):
    lines = in_batches(lambda batch: output_lines(jogo, "rate", "line", batch), puzzles)
    ours = [float(line.split()[0]) for line in lines]
    spearman = statistics.correlation(ranks(ours), ranks(ratings))
    score.check(
        spearman >= LEAST_CORRELATION,
        f"{name}: rank correlation of the ratings: {spearman:.3f} (at least {LEAST_CORRELATION})",
    )


def auto_finishes(jogo, puzzle, answer):
    with tempfile.TemporaryDirectory() as logs:
        printed = run(jogo, puzzle, "--log-dir", logs, typed="A\ns\n").stdout.splitlines()
    return answer.split()[1] in printed


def check_rated(score, jogo, name, rated):
    """`rated` holds (rating, puzzle, answer, climb) for each puzzle."""
    easy = [(line, answer) for rating, line, answer, _ in rated if rating <= AUTO_FINISHES_UP_TO]
    finished = in_parallel(lambda pair: auto_finishes(jogo, *pair), easy)
    check_share(score, f"{name}: rated up to {AUTO_FINISHES_UP_TO}, finished by A", finished, 1)

    climbs = [climb for rating, _, _, climb in rated if rating < UNBRANCHED_BELOW]
    check_share(
        score,
        f"{name}: rated under {UNBRANCHED_BELOW}, finished with no forcing chain",
        [climb.finished and not climb.branched for climb in climbs],
        SHARE_UNBRANCHED,
    )


def main(jogo, folder):
    score = Score()
    for path, puzzles, answers in lists_in(folder):
        name = path.relative_to(folder)
        stride = ONE_IN.get(path.stem, 1)
        climbs = climb_all(jogo, puzzles[::stride], answers[::stride])
        steps = sum(climb.steps for climb in climbs)
        score.check_each(f"{name}: sound in all {steps} steps", [climb.fault for climb in climbs])
        finished = [climb.finished for climb in climbs]
        check_share(score, f"{name}: finished", finished, SHARE_FINISHED.get(path.stem, 0))
        if path.with_suffix(".ratings").exists():
            ratings = [float(line) for line in lines_of(path.with_suffix(".ratings"))]
            rated = list(zip(ratings, puzzles, answers, climbs, strict=True))
            check_rated(score, jogo, name, rated)
            check_correlation(score, jogo, name, puzzles, ratings)
    score.exit()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
