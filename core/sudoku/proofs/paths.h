#pragma once

#include "core/sudoku/techniques/ladder.h"

namespace jogo::sudoku {

// Ways through a grid that leave out the eliminations that no digit needs.

using Path = std::vector<Move>;

// The first of the ladder's moves that its next digit needs, or failing that its first move.
std::optional<Move> useful_move(const Grid& grid, const Stop& stop);

// As far as the ladder goes, in few moves, none of them harder than its hardest.
Path short_path(const Grid& grid, const Stop& stop);

}  // namespace jogo::sudoku
