#pragma once

#include "core/sudoku/techniques/ladder.h"

// A round is all the deductions of some kind that a grid shows at one time. None of them needs
// another of the same round.

namespace jogo::sudoku {

// The candidates that fill the last cell of a group.
CandidateSet full_houses(const Grid& grid);
// The naked and hidden singles.
CandidateSet singles_of(const Grid& grid);

// What the rungs up to `hardest` remove, with no long chain.
CandidateSet removals(const Grid& grid, Kind hardest, Ladder& ladder);

// Writes those of `candidates` that are still possible when their turn comes.
void place_all(const CandidateSet& candidates, Grid& grid);
// Whether it breaks a rule, or leaves a digit no place in a group.
bool is_impossible(const Grid& grid);

int size_of(const CandidateSet& candidates);

}  // namespace jogo::sudoku
