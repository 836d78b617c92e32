#pragma once

#include <optional>

#include "core/sudoku/grid.h"

namespace jogo::sudoku {

// How many cells the shortest forcing chain against a candidate fills, with the candidate's own,
// if that is at most `most`. It follows only the singles that the supposition brings about.
std::optional<int> refutation_length(const Grid& grid, Candidate supposed, int most = kCells);

}  // namespace jogo::sudoku
