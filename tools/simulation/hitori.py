"""Hitori, as a simulated student reasons about it."""

from functools import cache
from math import isqrt

from .logic import Logic, Move, Refutation, State

OPEN, WHITE, CROSSED = 0, 1, 2


class Hitori(Logic):
    def __init__(self, line: str) -> None:
        """`line` is a square puzzle on one line, with a character for each cell."""
        self.symbols = line.partition(":")[2]
        self.width = isqrt(len(self.symbols))
        self.cells = range(len(self.symbols))
        self.start = (OPEN,) * len(self.symbols)
        self.beside = [self.around(cell, [(0, 1), (1, 0), (0, -1), (-1, 0)]) for cell in self.cells]
        self.corners = [self.around(cell, [(1, 1), (1, -1), (-1, 1), (-1, -1)]) for cell in self.cells]
        self.twins = [[other for other in self.cells if other != cell and self.in_line(cell, other)
                       and self.symbols[other] == self.symbols[cell]] for cell in self.cells]
        self.is_split = cache(self.falls_apart)
        self.first_patterns = self.sandwiches_and_pairs()

    def around(self, cell: int, steps: list[tuple[int, int]]) -> list[int]:
        row, column = divmod(cell, self.width)
        return [cell + down * self.width + across for down, across in steps
                if 0 <= row + down < self.width and 0 <= column + across < self.width]

    def in_line(self, *cells: int) -> bool:
        return (len({cell // self.width for cell in cells}) == 1
                or len({cell % self.width for cell in cells}) == 1)

    def sandwiches_and_pairs(self) -> list[Move]:
        moves = set()
        for cell in self.cells:
            for one in self.beside[cell]:
                if 2 * cell - one in self.beside[cell] and 2 * cell - one in self.twins[one]:
                    moves.add(Move(cell, WHITE))
                if one in self.twins[cell]:
                    moves |= {Move(third, CROSSED) for third in self.twins[cell]
                              if third != one and self.in_line(cell, one, third)}
        return sorted(moves)

    def falls_apart(self, crosses: frozenset[int]) -> bool:
        left = set(self.cells) - crosses
        reached = [left.pop()]
        for cell in reached:
            for other in self.beside[cell]:
                if other in left:
                    left.remove(other)
                    reached.append(other)
        return bool(left)

    def crosses(self, state: State) -> frozenset[int]:
        return frozenset(cell for cell in self.cells if state[cell] == CROSSED)

    def consequences(self, state: State) -> list[tuple[Move, list[int]]]:
        """What the three rules give, each with the cells that it rests on."""
        found = []
        crosses = self.crosses(state)
        for cell in self.cells:
            if state[cell] != OPEN:
                continue
            wall = [other for other in self.corners[cell] if other in crosses]
            if twins := [twin for twin in self.twins[cell] if state[twin] == WHITE]:
                found.append((Move(cell, CROSSED), twins[:1]))
            elif beside := [other for other in self.beside[cell] if other in crosses]:
                found.append((Move(cell, WHITE), beside[:1]))
            elif len(wall) > (len(self.beside[cell]) == 4) and self.is_split(crosses | {cell}):
                found.append((Move(cell, WHITE), wall))
        return found

    def clash(self, state: State) -> list[int]:
        """The cells that break a rule."""
        for cell in self.cells:
            if state[cell] != OPEN:
                for other in (self.twins if state[cell] == WHITE else self.beside)[cell]:
                    if state[other] == state[cell]:
                        return [cell, other]
        crosses = self.crosses(state)
        if not self.is_split(crosses):
            return []
        return [cell for cell in crosses if not self.is_split(crosses - {cell})] or list(crosses)

    def after(self, state: State, move: Move) -> State:
        return (*state[:move.cell], move.value, *state[move.cell + 1:])

    def options(self, state: State, cell: int) -> list[Move]:
        return [Move(cell, WHITE), Move(cell, CROSSED)] if state[cell] == OPEN else []

    def opposite(self, move: Move) -> Move:
        return Move(move.cell, WHITE + CROSSED - move.value)

    def forced(self, state: State) -> list[Move]:
        return [move for move, _ in self.consequences(state)]

    def patterns(self, state: State, skill: int) -> list[Move]:
        moves = self.first_patterns if skill > 0 else []
        if skill > 1 or not any(self.suppositions(state)[0]):
            moves = moves + [Move(cell, WHITE) for cell in self.cells
                             if all(state[twin] == CROSSED for twin in self.twins[cell])]
        return [move for move in moves if state[move.cell] == OPEN]

    def is_broken(self, state: State) -> bool:
        return bool(self.clash(state))

    def is_full(self, state: State) -> bool:
        return OPEN not in state

    def refute(self, state: State, supposed: Move) -> Refutation | None:
        needs = {supposed.cell: {supposed.cell}}
        state, rounds = self.after(state, supposed), 0
        while not (clash := self.clash(state)):
            if not (found := self.consequences(state)):
                return None
            rounds += 1
            for move, causes in found:
                state = self.after(state, move)
                needs[move.cell] = {move.cell}.union(*(needs.get(cause, ()) for cause in causes))
        links = set().union(*(needs.get(cell, ()) for cell in clash))
        # Only the near end of a wall is among the causes, and each round takes a link at least.
        return Refutation(supposed, max(len(links) - 1, rounds), rounds, len(needs))

    def suppositions(self, state: State) -> list[list[Move]]:
        tiers: list[list[Move]] = [[], []]
        for cell in self.cells:
            is_contested = any(state[twin] == OPEN for twin in self.twins[cell])
            tiers[not is_contested] += self.options(state, cell)
        return tiers

    def stays_in_head(self, move: Move) -> bool:
        return move.value == WHITE

    def text(self, move: Move) -> str:
        row, column = divmod(move.cell, self.width)
        return f"{'b' if move.value == WHITE else 'r'} {chr(97 + column)}{row + 1}"
