"""A student who works a puzzle out, in one of many styles."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from .logic import Logic, Move, Refutation, State


@dataclass(frozen=True)
class Style:
    """What is left unset differs from student to student."""

    # When stuck: suppose in the head, suppose on the board and undo, let A run the supposition out,
    # overwrite it, try any supposition whether or not it will break, or toss a coin and play on.
    stuck: Literal["head", "undo", "auto", "overwrite", "explore", "coin"] = "head"
    scan: Literal["any", "near", "rows"] | None = None
    skill: int | None = None
    ahead: float = 0  # how often the last of three deductions is typed first
    overlooks: float = 0  # how often a short supposition is made though easier moves are there
    typos: float = 0
    hides: bool = False  # keeps whites or pencil marks in the head
    auto: bool = False  # lets A apply Hitori's three rules


@lru_cache(maxsize=512)
def refutations(logic: Logic, state: State, tier: int) -> list[Refutation]:
    found = (logic.refute(state, supposed) for supposed in logic.suppositions(state)[tier])
    return [each for each in found if each]


class Thinker:
    def __init__(self, logic: Logic, style: Style, chance: random.Random) -> None:
        self.logic, self.style, self.chance = logic, style, chance
        self.scan = style.scan or chance.choice(["any", "near", "rows"])
        self.skill = chance.randrange(3) if style.skill is None else style.skill
        self.measure = chance.choice(["links", "links", "rounds", "moves"])
        self.state = logic.start
        self.last = chance.randrange(len(self.state))
        self.lines: list[str] = []
        self.made: list[Move] = []  # all that stands, typed or not

    def play(self) -> list[str]:
        self.solve()
        if self.style.hides:
            self.lines += [self.logic.text(move) for move in sorted(self.made)
                           if self.logic.stays_in_head(move) and not move.removes]
        return self.lines

    def solve(self) -> bool:
        """Plays until the board is full, or a rule breaks."""
        while not self.logic.is_broken(self.state):
            if self.logic.is_full(self.state):
                return True
            if self.style.auto and self.logic.forced(self.state):
                self.lines.append("A")
                self.state = self.logic.settled(self.state)
            elif not self.easy_moves(self.state):
                self.get_unstuck()
            elif not (self.chance.random() < self.style.overlooks and self.suppose_briefly()):
                self.deduce(3 if self.chance.random() < self.style.ahead else 1)
        return False

    def easy_moves(self, state: State) -> list[Move]:
        forced = self.logic.forced(state)
        if forced and self.chance.random() < 0.8:
            return forced
        return forced + self.logic.patterns(state, self.skill)

    def pick(self, moves: list[Move]) -> Move:
        def distance(move: Move) -> float:
            rows, columns = (abs(a - b) for a, b in zip(divmod(move.cell, self.logic.width),
                                                        divmod(self.last, self.logic.width)))
            away = {"any": 0, "near": rows + columns, "rows": (move.cell - self.last) % len(self.state)}
            return away[self.scan] + self.chance.uniform(0, 3)

        move = min(moves, key=distance)
        self.last = move.cell
        return move

    def deduce(self, count: int) -> None:
        """Makes deductions, each from the one before if it can, and types the last one first."""
        thought: list[Move] = []
        state, earlier = self.state, []
        while len(thought) < count and (moves := self.easy_moves(state)):
            thought.append(self.pick([move for move in moves if move not in earlier] or moves))
            state, earlier = self.logic.after(state, thought[-1]), moves
        for move in thought[-1:] + thought[:-1]:
            self.make(move)

    def make(self, move: Move) -> None:
        if not (self.style.hides and self.logic.stays_in_head(move)):
            if self.chance.random() < self.style.typos:
                self.mistype(move)
            self.lines.append(self.logic.text(move))
        self.made.append(move)
        self.state = self.logic.after(self.state, move)

    def mistype(self, move: Move) -> None:
        cell = self.chance.choice([move.cell, self.chance.randrange(len(self.state))])
        if others := [other for other in self.logic.options(self.state, cell) if other != move]:
            self.lines.append(self.logic.text(self.chance.choice(others)))
            if cell != move.cell or move.removes or self.chance.random() < 0.5:
                self.lines.append("d")

    def suppose_briefly(self) -> bool:
        near = self.logic.suppositions(self.state)[0]
        for supposed in self.chance.sample(near, min(len(near), 4)):
            found = self.logic.refute(self.state, supposed)
            if found and found.links <= 3 and found.rounds <= 3 and found.moves <= 12:
                self.make(self.logic.opposite(supposed))
                return True
        return False

    def get_unstuck(self) -> None:
        worth_trying = next(filter(None, self.logic.suppositions(self.state)))
        if self.style.stuck == "coin":
            self.suppose(self.chance.choice(worth_trying), self.solve)
            return
        found = refutations(self.logic, self.state, 0)
        if not found or (self.style.stuck == "head" and self.skill > 0):
            found = found + refutations(self.logic, self.state, 1)
        if not found:
            self.suppose_twice(worth_trying)
        elif self.style.stuck == "head":
            least = min(getattr(each, self.measure) for each in found)
            shortest = [each.supposed for each in found if getattr(each, self.measure) == least]
            self.make(self.logic.opposite(self.pick(shortest)))
        elif self.style.stuck == "explore":
            self.suppose(self.chance.choice(worth_trying + [found[0].supposed]), self.follow_up)
        else:
            self.suppose(self.chance.choice(found).supposed, self.follow_up)

    def suppose_twice(self, worth_trying: list[Move]) -> None:
        """No one supposition breaks a rule, so this makes others inside one, on the board."""
        answer = self.logic.answer()
        self.suppose(self.chance.choice([move for move in worth_trying if move not in answer]), self.solve)

    def follow_up(self) -> bool:
        """Makes the forced moves. What has not broken a rule is still only supposed."""
        if self.style.stuck == "auto" and self.logic.forced(self.state):
            self.lines.append("A")
            self.state = self.logic.settled(self.state)
        while not self.logic.is_broken(self.state) and (moves := self.logic.forced(self.state)):
            self.make(self.pick(moves))
        return False

    def suppose(self, supposed: Move, play_on: Callable[[], bool]) -> None:
        """Unless `play_on` solves the puzzle, takes all back, and marks what a broken rule proved."""
        state, typed, made = self.state, len(self.lines), len(self.made)
        self.lines.append(self.logic.text(supposed))
        self.state = self.logic.after(state, supposed)
        if play_on():
            return
        is_refuted = self.logic.is_broken(self.state)
        lines = self.lines[typed:]
        if self.chance.random() < 0.5:
            self.lines.append("v")
        standing = sum(-1 if line == "d" else line != "v" for line in lines)
        overwrites = self.style.stuck == "overwrite" and is_refuted
        self.lines += ["d"] * (standing - overwrites)
        self.state = state
        del self.made[made:]
        if is_refuted:
            proved = self.logic.opposite(supposed)
            if overwrites and proved.removes:
                self.lines.append(self.logic.text(supposed._replace(value=0)))
            self.make(proved)
