#include "core/sudoku/reach/rounds.h"

namespace jogo::sudoku {

CandidateSet full_houses(const Grid& grid) {
  CandidateSet found;
  for (const CellSet group : kGroup) {
    const CellSet open = grid.open_cells() & group;
    if (open.single()) found.add(open, grid.candidates(open.first()));
  }
  return found;
}

CandidateSet singles_of(const Grid& grid) {
  const CellSet naked = grid.cells_with(1);
  CandidateSet found;
  for (const int digit : DigitSet::all()) {
    found[digit] = grid.places(digit) & naked;
    for (int group = 0; group < kGroups; ++group) {
      if (grid.places(digit, group).single()) found[digit] |= grid.places(digit, group);
    }
  }
  return found;
}

CandidateSet removals(const Grid& grid, Kind hardest, Ladder& ladder) {
  CandidateSet left = grid.candidates();
  for (const Rung& rung : rungs()) {
    if (rung.kind == Kind::single || rung.kind > hardest) continue;
    while (const std::optional<Move> move = ladder.find(rung, {grid, left, true})) {
      left -= move->deduction.removes;
    }
  }
  CandidateSet removed = grid.candidates();
  removed -= left;
  return removed;
}

void place_all(const CandidateSet& candidates, Grid& grid) {
  for (const int digit : DigitSet::all()) {
    for (const int cell : candidates[digit]) {
      if (grid.candidates(cell).has(digit)) grid.place({cell, digit});
    }
  }
}

bool is_impossible(const Grid& grid) {
  for (const int digit : DigitSet::all()) {
    for (const CellSet group : kGroup) {
      if (!group.meets(grid.places(digit) | grid.holders(digit))) return true;
    }
  }
  return grid.breaks_a_rule();
}

int size_of(const CandidateSet& candidates) {
  int size = 0;
  for (const int digit : DigitSet::all()) size += candidates[digit].size();
  return size;
}

}  // namespace jogo::sudoku
