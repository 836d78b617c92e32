#pragma once

#include "core/hitori/techniques/ladder.h"

namespace jogo::hitori {

// Ways through a board that leave the cells with no twin to the three rules. Nothing follows from
// their being white, so no other deduction needs them.

// The easiest move that leads somewhere, or failing that the easiest move.
std::optional<Move> useful_move(const Board& board, const Stop& stop);

// As far as the ladder goes, with few what-ifs, none of them harder than its hardest.
std::vector<Move> short_path(const Board& board, const Stop& stop);

}  // namespace jogo::hitori
