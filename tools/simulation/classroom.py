"""A class of twelve known behaviours, in which some students lean on others."""

import json
import random
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .logic import Logic, Move
from .sitting import Times, new_puzzle, output_of, sit, slow_down
from .thinker import Style, Thinker

ORDERS = (["hitori", "7x7", "--level", "medium"], ["sudoku", "--level", "medium"])
# Students come in pairs who get the same puzzle, since the second may lean on the first.
PAIRS = (("ladder", "careless"), ("honest", "copier"), ("hinted", "guesser"),
         ("sittings", "unfinished"), ("solver", "retyper"), ("lender", "borrower"))


@dataclass
class Puzzle:
    line: str
    logic: Logic
    ladder: list[Move]  # as `jogo explain` gives them


@cache
def puzzle_for(jogo: Path, order: int, seed: int) -> Puzzle:
    line, logic = new_puzzle(jogo, ORDERS[order], seed)
    ladder = []
    for step in json.loads(output_of(jogo, "explain", line, "--format", "json"))["steps"]:
        for change in step["changes"]:
            cell = change["cell"][0] * logic.width + change["cell"][1]
            ladder += [Move(cell, int(digit), True) for digit in change.get("remove", [])]
            if value := change.get("set"):
                ladder.append(Move(cell, {"white": 1, "crossed": 2}.get(value) or int(value)))
    return Puzzle(line, logic, ladder)


class Student:
    """Each method below `with_slips` is a behaviour."""

    def __init__(self, jogo: Path, folder: Path, puzzle: Puzzle, seed: int, neighbour: "Student | None") -> None:
        self.jogo, self.folder, self.puzzle = jogo, folder, puzzle
        self.neighbour = neighbour or self
        self.chance = random.Random(f"{seed} {folder.name}")
        thinker = Thinker(puzzle.logic, Style(scan="any", skill=2), self.chance)
        thinker.play()
        self.order = [move for move in thinker.made if not move.removes]

    def sit(self, lines: list[str], source: str | None = None) -> None:
        sit(self.jogo, self.folder, source or self.puzzle.line, lines)

    def typed(self, moves: list[Move]) -> list[str]:
        return [self.puzzle.logic.text(move) for move in moves]

    def wrong(self, move: Move) -> str:
        values = 9 if self.puzzle.logic.width == 9 else 2
        return self.puzzle.logic.text(move._replace(value=move.value % values + 1))

    def with_slips(self, slips: dict[Move, list[str]]) -> list[str]:
        """The lines of a whole game, with others typed before some of its moves."""
        return [line for move in self.order for line in slips.get(move, []) + self.typed([move])]

    def ladder(self) -> None:
        self.sit(self.typed(self.puzzle.ladder))

    def careless(self) -> None:
        # A class tends to slip on the same few cells.
        slips = self.chance.sample(self.puzzle.logic.answer()[2::8], 2)
        self.sit(self.with_slips({move: [self.wrong(move), "d"] for move in slips}))

    def honest(self) -> None:
        self.sit(self.typed(self.order))

    def copier(self) -> None:
        order = list(self.neighbour.order)
        for at in self.chance.sample(range(len(order) - 1), 2):
            order[at], order[at + 1] = order[at + 1], order[at]
        self.sit(self.typed(order))

    def hinted(self) -> None:
        self.sit(self.with_slips({move: ["hint"] * 3 for move in self.chance.sample(self.order, 2)}))

    def guesser(self) -> None:
        self.sit(self.with_slips({move: [self.wrong(move), "v", "d"] for move in self.order[8:14]}))

    def sittings(self) -> None:
        lines = self.typed(self.order)
        self.sit([*lines[:15], "g game"])
        self.sit([*lines[15:30], "g game"], "game")
        self.sit([*lines[30:], "g game"], "game")

    def unfinished(self) -> None:
        half = len(self.order) // 2
        self.sit([*self.typed(self.order[:half]), self.wrong(self.order[half]),
                  *self.typed(self.order[half + 1:half + 5]), "v"])

    def solver(self) -> None:
        self.sit(["R"])

    def retyper(self) -> None:
        self.sit(["R", "d", *self.typed(self.order)])

    def lender(self) -> None:
        lines = self.typed(self.order)
        self.sit([*lines[:30], "g game", *lines[30:]])

    def borrower(self) -> None:
        rest = [move for move in self.order if move not in self.neighbour.order[:30]]
        self.sit(self.typed(rest), f"../{self.neighbour.folder.name}/game")


def play_pair(jogo: Path, output: Path, students: int, seed: int, first: int) -> None:
    lap, kind = divmod(first // 2, len(PAIRS))
    puzzle = puzzle_for(jogo, (kind + lap) % len(ORDERS), seed)
    neighbour = None
    times: Times = {}
    for number, behaviour in zip(range(first, students), PAIRS[kind]):
        folder = output / f"simulated-{number + 1:0{len(str(students))}}-{behaviour}"
        folder.mkdir()
        student = Student(jogo, folder, puzzle, seed, neighbour)
        getattr(student, behaviour)()
        slow_down(folder, student.chance, number - first, times)
        neighbour = student


def make_class(jogo: Path, output: Path, students: int, seed: int) -> None:
    with ProcessPoolExecutor() as pool:
        pairs = range(0, students, 2)
        for pair in [pool.submit(play_pair, jogo, output, students, seed, first) for first in pairs]:
            pair.result()
