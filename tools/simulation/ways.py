"""Ways of playing. Each gives the lines that one student types."""

import random
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from .hitori import Hitori
from .logic import Logic, Move, State
from .thinker import Style, Thinker

Play = Callable[[Logic, random.Random], list[str]]
MOST_BLIND_LINES = 2000  # after these, a blind search has the luck to go right


class Way(NamedTuple):
    name: str
    kind: str  # "honest", "typist", "blind", "coin", "helped" or "half"
    play: Play


def thinks(style: Style) -> Play:
    def play(logic: Logic, chance: random.Random) -> list[str]:
        # In Sudoku, A is the program's own reasoning.
        own = replace(style, auto=style.auto and isinstance(logic, Hitori))
        return Thinker(logic, own, chance).play()

    return play


def typed(logic: Logic, moves: list[Move]) -> list[str]:
    return [logic.text(move) for move in moves]


def by_rows(logic: Logic, _: random.Random) -> list[str]:
    return typed(logic, logic.answer())


def at_random(logic: Logic, chance: random.Random) -> list[str]:
    return typed(logic, chance.sample(logic.answer(), len(logic.answer())))


def by_values(logic: Logic, _: random.Random) -> list[str]:
    """The crosses first, or one digit after another."""
    return typed(logic, sorted(logic.answer(), key=lambda move: -move.value))


def around_a_mistake(logic: Logic, chance: random.Random) -> list[str]:
    answer = logic.answer()
    wrong = chance.choice([move for right in answer for move in logic.options(logic.start, right.cell)
                           if move != right])
    return typed(logic, [wrong, *sorted(answer, key=lambda move: move.cell == wrong.cell)])


def blindly(logic: Logic, chance: random.Random) -> list[str]:
    answer = logic.answer()
    lines: list[str] = []
    check = chance.choice([[], ["v"]])

    def search(state: State, at: int) -> bool:
        if at == len(answer):
            return True
        for move in logic.options(state, answer[at].cell):
            if len(lines) > MOST_BLIND_LINES and (move != answer[at] or state != right[at]):
                continue
            lines.append(logic.text(move))
            after = logic.after(state, move)
            if isinstance(logic, Hitori) and logic.is_broken(after):
                lines.extend(check)
            elif search(after, at + 1):
                return True
            lines.append("d")
        return False

    right = list(accumulate(answer, logic.after, initial=logic.start))
    search(logic.start, 0)
    return lines


def retypes(logic: Logic, chance: random.Random) -> list[str]:
    return ["R", "d", *thinks(Style())(logic, chance)]


def steps(logic: Logic, _: random.Random) -> list[str]:
    return ["step", "A"] * len(logic.answer())


def stops_halfway(logic: Logic, chance: random.Random) -> list[str]:
    lines = thinks(Style())(logic, chance)
    decided = set(typed(logic, logic.answer()))
    middle = [at for at, line in enumerate(lines) if line in decided][len(decided) // 2]
    return lines[:middle]


WAYS = [
    Way("deduces", "honest", thinks(Style())),
    Way("overlooks", "honest", thinks(Style(overlooks=0.15))),
    Way("looks-ahead", "honest", thinks(Style(ahead=0.4))),
    Way("marks-in-head", "honest", thinks(Style(hides=True))),
    Way("mistypes", "honest", thinks(Style(typos=0.08))),
    Way("all-of-these", "honest", thinks(Style(overlooks=0.05, ahead=0.2, hides=True, typos=0.04))),
    Way("leaves-rules-to-A", "honest", thinks(Style(auto=True))),
    Way("trial", "honest", thinks(Style("undo"))),
    Way("trial-by-A", "honest", thinks(Style("auto"))),
    Way("trial-overwritten", "honest", thinks(Style("overwrite"))),
    Way("trial-anywhere", "honest", thinks(Style("explore"))),
    Way("types-by-rows", "typist", by_rows),
    Way("types-at-random", "typist", at_random),
    Way("types-by-values", "typist", by_values),
    Way("types-around-mistake", "typist", around_a_mistake),
    Way("blind-search", "blind", blindly),
    Way("coin", "coin", thinks(Style("coin"))),
    Way("R-d-retype", "helped", retypes),
    Way("step-and-A", "helped", steps),
    Way("half-a-game", "half", stops_halfway),
]
