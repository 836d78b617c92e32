"""Plays every way at four levels in both games, grades the games, and sets out how they did."""

import json
import random
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from .sitting import new_puzzle, output_of, sit, slow_down
from .ways import WAYS, Way

GAMES = ("hitori", "sudoku")
LEVELS = ("easy", "medium", "hard", "expert")
ALWAYS_PRINTED = 4  # the first targets; the others show only when they are missed
HITORI_SIZES = ("8x8", "7x7", "10x10", "9x9")


class Result(NamedTuple):
    way: str
    kind: str
    game: str
    level: str
    reasoning: float
    is_flagged: bool


def play_puzzle(programs: Path, output: Path, game: str, level: str, seed: int) -> list[Result]:
    """One student of each way plays the same puzzle, and they are graded as one class."""
    size = [HITORI_SIZES[seed % len(HITORI_SIZES)]] if game == "hitori" else []
    line, logic = new_puzzle(programs / "jogo", [game, *size, "--level", level], seed)
    group = output / f"{game}-{level}-{seed}"
    for way in WAYS:
        folder = group / f"simulated-{way.name}"
        folder.mkdir(parents=True)
        chance = random.Random(f"{group.name} {way.name}")
        sit(programs / "jogo", folder, line, way.play(logic, chance))
        slow_down(folder, chance, 0, {})
    report = output_of(programs / "jogo-replay", "grade", group, "--format", "json", "--jobs", "1")
    rows = {row["student"].removeprefix("simulated-"): row for row in json.loads(report)}
    return [Result(way.name, way.kind, game, level, rows[way.name]["reasoning"], bool(rows[way.name]["flags"]))
            for way in WAYS]


def play_all(programs: Path, output: Path, puzzles: int, seed: int) -> list[Result]:
    with ProcessPoolExecutor() as pool:
        classes = [pool.submit(play_puzzle, programs, output, *order)
                   for order in product(GAMES, LEVELS, range(seed, seed + puzzles))]
        return [result for each in classes for result in each.result()]


def those(results: list[Result], **wanted: str) -> list[Result]:
    return [result for result in results if all(getattr(result, key) == value for key, value in wanted.items())]


def average(results: list[Result]) -> float:
    return mean(result.reasoning for result in results)


def flagged(results: list[Result]) -> float:
    return mean(result.is_flagged for result in results)


def chance_higher(honest: list[Result], others: list[Result]) -> float:
    """That an honest game beats one of `others` at its level. A tie counts as half."""
    return mean((one.reasoning > other.reasoning) + (one.reasoning == other.reasoning) / 2
                for one, other in product(honest, others) if one.level == other.level)


def cells_for(way: Way, results: list[Result]) -> list[str]:
    own = those(results, way=way.name)
    chance = chance_higher(those(results, kind="honest"), own)
    return ["/".join(f"{average(those(own, level=level)):.0f}" for level in LEVELS), f"{flagged(own):.0%}",
            "" if way.kind == "honest" else f"{chance:.2f}"]


def table_of(results: list[Result]) -> str:
    rows = [["Way", "Hitori", "Flagged", "Chance", "Sudoku", "Flagged", "Chance"], ["---"] * 7]
    rows += [[way.name, *(cell for game in GAMES for cell in cells_for(way, those(results, game=game)))]
             for way in WAYS]
    return "\n".join(f"|{'|'.join(row)}|" for row in rows)


def targets(results: list[Result]) -> list[tuple[str, float, float, float]]:
    """For Hitori or for Sudoku: what is measured, its figure, and the least and most it may be."""
    honest, typists = those(results, kind="honest"), those(results, kind="typist")
    blind = those(results, kind="blind")
    needs_thought = [result for result in results if result.level in LEVELS[2:]]
    coin_gap = average(those(needs_thought, way="trial")) - average(those(needs_thought, way="coin"))
    bounds = {"honest": (93, 100), "typist": (0, 70), "blind": (0, 70), "helped": (0, 10), "half": (40, 60)}
    return [
        ("chance that an honest game is higher", chance_higher(honest, typists + blind), 0.95, 1),
        ("honest games flagged", flagged(honest), 0, 0.02),
        ("typists flagged", flagged(typists), 0.75, 1),
        ("trial less coin, hard and expert", coin_gap, 5, 100),
        *((way.name, average(those(results, way=way.name)), *bounds[way.kind]) for way in WAYS if way.kind in bounds),
    ]


def print_table(results: list[Result]) -> bool:
    """Returns whether every target is met."""
    print(table_of(results), end="\n\n")
    all_met = True
    for game in GAMES:
        for number, (name, figure, least, most) in enumerate(targets(those(results, game=game))):
            is_met = least <= figure <= most
            all_met = all_met and is_met
            if number < ALWAYS_PRINTED or not is_met:
                print(f"{game}, {name}: {figure:.3g}" + ("" if is_met else f" MISSED ({least} to {most})"))
    return all_met
