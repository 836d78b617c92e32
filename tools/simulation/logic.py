"""What a simulated student must know of a game."""

from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple

State = tuple[int, ...]  # a number for each cell, row by row; each game gives it its meaning


class Move(NamedTuple):
    cell: int
    value: int
    removes: bool = False  # it strikes the candidate out, and does not write it


class Refutation(NamedTuple):
    """A supposition that breaks a rule, with its length as three kinds of people would count it."""

    supposed: Move
    links: int  # the moves that the broken rule needs
    rounds: int
    moves: int  # all that were made on the way


class Logic(ABC):
    start: State
    width: int

    @abstractmethod
    def after(self, state: State, move: Move) -> State: ...

    @abstractmethod
    def options(self, state: State, cell: int) -> list[Move]:
        """The values that a cell might take; none once it is decided."""

    @abstractmethod
    def opposite(self, move: Move) -> Move: ...

    @abstractmethod
    def forced(self, state: State) -> list[Move]:
        """What takes no thought: Hitori's three rules, Sudoku's singles."""

    @abstractmethod
    def patterns(self, state: State, skill: int) -> list[Move]:
        """What a student sees who knows no pattern (0), the first ones (1) or many (2)."""

    @abstractmethod
    def is_broken(self, state: State) -> bool: ...

    @abstractmethod
    def is_full(self, state: State) -> bool: ...

    @abstractmethod
    def refute(self, state: State, supposed: Move) -> Refutation | None:
        """Follows the forced moves, in a state that had none."""

    @abstractmethod
    def suppositions(self, state: State) -> list[list[Move]]:
        """Those worth trying first, and then the others."""

    @abstractmethod
    def stays_in_head(self, move: Move) -> bool:
        """Whether some players would not type it: a white, or a pencil mark."""

    @abstractmethod
    def text(self, move: Move) -> str: ...

    def settled(self, state: State) -> State:
        while not self.is_broken(state) and (moves := self.forced(state)):
            for move in moves:
                if move in self.options(state, move.cell):
                    state = self.after(state, move)
        return state

    @cache
    def answer(self) -> list[Move]:
        """The solution, row by row, as a solver would give it."""

        def search(state: State) -> State | None:
            state = self.settled(state)
            if self.is_broken(state):
                return None
            if self.is_full(state):
                return state
            options = [self.options(state, move.cell) for tier in self.suppositions(state) for move in tier]
            found = (search(self.after(state, move)) for move in min(options, key=len))
            return next(filter(None, found), None)

        solved = search(self.start)
        assert solved is not None
        return [move for cell in range(len(solved)) for move in self.options(self.start, cell)
                if self.after(solved, move) == solved]
