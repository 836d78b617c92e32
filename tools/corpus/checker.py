"""Checks the proofs in `jogo explain --format json`. It knows the rules, and no technique."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from .rules import SUDOKU_GROUPS, hitori_rows, is_connected, is_hitori, neighbours

Cell = tuple[int, int]
Json = dict[str, Any]
Breach = tuple[str, frozenset[Cell]]


class Fact(NamedTuple):
    cell: Cell
    value: str
    removed: bool = False


def facts_of(change: Json) -> list[Fact]:
    row, column = change["cell"]
    if "set" in change:
        return [Fact((row, column), change["set"])]
    return [Fact((row, column), str(digit), True) for digit in change["remove"]]


class Hitori:
    def __init__(self, puzzle: str) -> None:
        rows = hitori_rows(puzzle)
        self.symbols = {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}
        self.lines: dict[tuple[int, int, str], list[Cell]] = {}
        for cell, symbol in self.symbols.items():
            for axis in (0, 1):
                self.lines.setdefault((axis, cell[axis], symbol), []).append(cell)
        self.colours: dict[Cell, str] = {}

    def copy(self) -> Hitori:
        other = copy.copy(self)
        other.colours = dict(self.colours)
        return other

    @staticmethod
    def opposite(fact: Fact) -> Fact:
        return Fact(fact.cell, "white" if fact.value == "crossed" else "crossed")

    def is_open(self, fact: Fact) -> bool:
        return fact.cell in self.symbols and fact.cell not in self.colours

    def make(self, fact: Fact) -> None:
        self.colours[fact.cell] = fact.value

    def white_twins(self, cell: Cell) -> set[Cell]:
        lines = (self.lines[axis, cell[axis], self.symbols[cell]] for axis in (0, 1))
        return {c for line in lines for c in line if self.colours.get(c) == "white"} - {cell}

    def crosses_beside(self, cell: Cell) -> set[Cell]:
        return {other for other in neighbours(*cell) if self.colours.get(other) == "crossed"}

    def uncrossed(self) -> set[Cell]:
        return {cell for cell in self.symbols if self.colours.get(cell) != "crossed"}

    def gives(self, fact: Fact, rule: str | None) -> bool:
        """Whether that basic rule gives the fact. None stands for any."""
        if fact.value == "crossed":
            return rule in (None, "twin-of-white") and bool(self.white_twins(fact.cell))
        if rule in (None, "beside-cross") and self.crosses_beside(fact.cell):
            return True
        return rule in (None, "cut-cell") and not is_connected(self.uncrossed() - {fact.cell})

    def breaches(self) -> Iterator[Breach]:
        for cell, colour in self.colours.items():
            if colour == "white":
                yield from (("duplicate", frozenset({cell, c})) for c in self.white_twins(cell))
            else:
                yield from (("adjacent", frozenset({cell, c})) for c in self.crosses_beside(cell))
        if not is_connected(self.uncrossed()):
            yield "disconnected", frozenset()

    def breaks(self, rule: str, cells: frozenset[Cell]) -> bool:
        if rule != "disconnected":
            return (rule, cells) in self.breaches()
        rest = self.uncrossed() - cells
        touches_rest = any(neighbours(*cell) & rest for cell in cells)
        return bool(cells and rest) and cells <= self.uncrossed() and not touches_rest


GROUPS = [frozenset(divmod(index, 9) for index in group) for group in SUDOKU_GROUPS]
BOXES = GROUPS[18:]
GROUPS_OF = {cell: [g for g in GROUPS if cell in g] for cell in frozenset().union(*GROUPS)}
DIGITS = "123456789"


class Sudoku:
    def __init__(self, puzzle: str) -> None:
        self.filled: frozenset[Cell] = frozenset()
        # Where each digit is or can be.
        self.places = dict.fromkeys(DIGITS, frozenset(GROUPS_OF))
        for index, digit in enumerate(puzzle):
            if digit in DIGITS:
                self.make(Fact(divmod(index, 9), digit))

    def copy(self) -> Sudoku:
        other = copy.copy(self)
        other.places = dict(self.places)
        return other

    @staticmethod
    def opposite(fact: Fact) -> Fact:
        return fact._replace(removed=not fact.removed)

    def is_open(self, fact: Fact) -> bool:
        return fact.cell in self.places[fact.value] and fact.cell not in self.filled

    def make(self, fact: Fact) -> None:
        cell, digit, removed = fact
        if removed:
            self.places[digit] -= {cell}
            return
        self.filled |= {cell}
        for other in self.candidates(cell):
            self.places[other] -= {cell}
        self.places[digit] = self.places[digit].difference(*GROUPS_OF[cell]) | {cell}

    def candidates(self, cell: Cell) -> list[str]:
        return [digit for digit in DIGITS if cell in self.places[digit]]

    def gives(self, fact: Fact, rule: str | None) -> bool:
        """Whether that basic rule gives the fact. None stands for any."""
        cell, digit, removed = fact
        places = self.places[digit]
        if removed:
            return any(
                rule in (None, "pointing" if home in BOXES else "claiming")
                for home in GROUPS
                for other in GROUPS_OF[cell]
                if cell not in home and places & home and places & home <= other
            )
        if rule in (None, "naked-single") and self.candidates(cell) == [digit]:
            return True
        return rule in (None, "hidden-single") and any(
            places & group == {cell} for group in GROUPS_OF[cell]
        )

    def breaches(self) -> Iterator[Breach]:
        for cell in frozenset(GROUPS_OF).difference(*self.places.values()):
            yield "empty", frozenset({cell})
        for places in self.places.values():
            yield from (("no-place", group) for group in GROUPS if places.isdisjoint(group))

    def breaks(self, rule: str, cells: frozenset[Cell]) -> bool:
        return (rule, cells) in self.breaches()


Position = Hitori | Sudoku


def position_of(puzzle: str) -> Position:
    return Hitori(puzzle) if is_hitori(puzzle) else Sudoku(puzzle)


def holds(start: Position, proof: Json, proved: Fact, as_named: bool = True) -> bool:
    """Unless `as_named`, any basic rule may give a link, and any rule may break."""
    if facts_of(proof["suppose"]) != [start.opposite(proved)] or not start.is_open(proved):
        return False
    position = start.copy()
    position.make(start.opposite(proved))
    for link in proof["then"]:
        [fact] = facts_of(link["change"])
        if "proof" in link:
            follows = holds(position, link["proof"], fact, as_named)
        else:
            rule = link["rule"] if as_named else None
            follows = position.is_open(fact) and position.gives(fact, rule)
        if not follows:
            return False
        position.make(fact)
    if not as_named:
        return any(position.breaches())
    cells = frozenset((row, column) for row, column in proof["breaks"]["cells"])
    return position.breaks(proof["breaks"]["rule"], cells)


def size_of(proof: Json) -> int:
    return sum(1 + (size_of(link["proof"]) if "proof" in link else 0) for link in proof["then"])


def without_link(proof: Json, number: int) -> Json:
    """The links are numbered from 0, each before those of its own proof."""
    links = []
    for link in proof["then"]:
        inner = size_of(link["proof"]) if "proof" in link else 0
        if 0 < number <= inner:
            links.append({**link, "proof": without_link(link["proof"], number - 1)})
        elif number != 0:
            links.append(link)
        number -= 1 + inner
    return {**proof, "then": links}
