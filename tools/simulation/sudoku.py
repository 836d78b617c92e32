"""Sudoku, as a simulated student reasons about it."""

from itertools import combinations

from .logic import Logic, Move, Refutation, State

# A cell's number has bit D set while the digit D is a candidate, and bit 0 once it is written.
WRITTEN = 1
DIGITS = range(1, 10)
ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [[9 * row + column for row in range(9)] for column in range(9)]
BOXES = [[27 * (box // 3) + 3 * (box % 3) + 9 * (at // 3) + at % 3 for at in range(9)]
         for box in range(9)]
GROUPS = BOXES + ROWS + COLUMNS
GROUPS_OF = [[group for group in GROUPS if cell in group] for cell in range(81)]
PEERS = [sorted({peer for group in GROUPS_OF[cell] for peer in group} - {cell}) for cell in range(81)]
CANDIDATES = [[] if bits & WRITTEN else [digit for digit in DIGITS if bits >> digit & 1]
              for bits in range(1024)]


def places(state: State, group: list[int], digit: int) -> list[int]:
    return [cell for cell in group if digit in CANDIDATES[state[cell]]]


def singles(state: State) -> dict[Move, list[int] | None]:
    """Each single, with the group in which it is hidden."""
    found: dict[Move, list[int] | None] = {}
    for group in GROUPS:
        once = twice = 0
        for cell in group:
            twice |= once & state[cell]
            once |= state[cell]
        for cell in group:
            if not state[cell] & WRITTEN:
                for digit in CANDIDATES[state[cell] & ~twice]:
                    found.setdefault(Move(cell, digit), group)
    for cell, bits in enumerate(state):
        if len(CANDIDATES[bits]) == 1:
            found.setdefault(Move(cell, CANDIDATES[bits][0]), None)
    return found


def locked(state: State) -> list[tuple[int, int]]:
    return [(cell, digit) for group in GROUPS for digit in DIGITS
            if len(cells := places(state, group, digit)) > 1
            for other in GROUPS_OF[cells[0]] if all(cell in other for cell in cells)
            for cell in other if cell not in group]


def subsets(state: State, size: int) -> list[tuple[int, int]]:
    found = []
    for group in GROUPS:
        digits_of = {cell: set(CANDIDATES[state[cell]]) for cell in group}
        for cells in combinations([c for c in group if 1 < len(digits_of[c]) <= size], size):
            if len(digits := set().union(*(digits_of[cell] for cell in cells))) == size:
                found += [(cell, digit) for cell in group if cell not in cells for digit in digits]
        cells_of = {digit: places(state, group, digit) for digit in DIGITS}
        for hidden in combinations([d for d in DIGITS if 1 < len(cells_of[d]) <= size], size):
            if len(homes := set().union(*(cells_of[digit] for digit in hidden))) == size:
                found += [(cell, digit) for cell in homes for digit in DIGITS if digit not in hidden]
    return found


def x_wings(state: State) -> list[tuple[int, int]]:
    found = []
    for digit in DIGITS:
        for lines, across in (ROWS, COLUMNS), (COLUMNS, ROWS):
            spots = [[line.index(cell) for cell in places(state, line, digit)] for line in lines]
            for one, other in combinations(range(9), 2):
                if len(spots[one]) == 2 and spots[one] == spots[other]:
                    found += [(across[spot][at], digit) for spot in spots[one] for at in range(9)
                              if at not in (one, other)]
    return found


class Sudoku(Logic):
    width = 9

    def __init__(self, line: str) -> None:
        self.start = (0b1111111110,) * 81
        for cell, symbol in enumerate(line):
            if symbol in "123456789":
                self.start = self.after(self.start, Move(cell, int(symbol)))

    def after(self, state: State, move: Move) -> State:
        cells = list(state)
        for cell in [move.cell] if move.removes else PEERS[move.cell]:
            cells[cell] &= ~(1 << move.value)
        if not move.removes:
            cells[move.cell] = 1 << move.value | WRITTEN
        return tuple(cells)

    def options(self, state: State, cell: int) -> list[Move]:
        return [Move(cell, digit) for digit in CANDIDATES[state[cell]]]

    def opposite(self, move: Move) -> Move:
        return move._replace(removes=not move.removes)

    def forced(self, state: State) -> list[Move]:
        return list(singles(state))

    def patterns(self, state: State, skill: int) -> list[Move]:
        found = locked(state) + subsets(state, 2) if skill > 0 else []
        if skill > 1:
            found += subsets(state, 3) + x_wings(state)
        return sorted({Move(cell, digit, True) for cell, digit in found
                       if digit in CANDIDATES[state[cell]]})

    def gaps(self, state: State) -> list[list[tuple[int, int]]]:
        """For each cell with no candidate and each digit with no place, what it has lost."""
        found = [[(cell, digit) for digit in DIGITS] for cell in range(81) if state[cell] <= WRITTEN]
        for group in GROUPS:
            held = 0
            for cell in group:
                held |= state[cell]
            found += [[(cell, digit) for cell in group] for digit in CANDIDATES[~held & 1022]]
        return found

    def is_broken(self, state: State) -> bool:
        return bool(self.gaps(state))

    def is_full(self, state: State) -> bool:
        return all(bits & WRITTEN for bits in state)

    def refute(self, state: State, supposed: Move) -> Refutation | None:
        lost_to: dict[tuple[int, int], set[int]] = {}  # the written cells that each loss needs

        def needs(candidates: list[tuple[int, int]]) -> set[int]:
            return set().union(*(lost_to.get(candidate, ()) for candidate in candidates))

        found: dict[Move, list[int] | None] = {supposed: None}
        rounds = moves = 0
        while found:
            for move, group in found.items():
                cell, digit, _ = move
                if digit not in CANDIDATES[state[cell]]:
                    continue
                own = [(cell, each) for each in DIGITS]
                story = {cell} | needs([(each, digit) for each in group] if group else own)
                for other in CANDIDATES[state[cell]]:
                    lost_to[cell, other] = story
                for peer in places(state, PEERS[cell], digit):
                    lost_to[peer, digit] = story
                state, moves = self.after(state, move), moves + 1
            if gaps := self.gaps(state):
                return Refutation(supposed, min(len(needs(gap)) for gap in gaps) - 1, rounds, moves)
            found, rounds = singles(state), rounds + 1
        return None

    def suppositions(self, state: State) -> list[list[Move]]:
        tiers: list[list[Move]] = [[], []]
        for cell in range(81):
            tiers[len(CANDIDATES[state[cell]]) > 2] += self.options(state, cell)
        return tiers

    def stays_in_head(self, move: Move) -> bool:
        return move.removes

    def text(self, move: Move) -> str:
        return f"{'r' if move.removes else 'w'}{move.cell % 9}{move.cell // 9}{move.value}"
