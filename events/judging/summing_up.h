#pragma once

#include "events/judging/analyst.h"
#include "events/judging/merging.h"

namespace jogo {

// Gives each move of a game with verdicts its basis, and sums the game up. The analyst's clues are
// its puzzle.
GameSummary sum_up(MergedStories& game, const Board& final_board, Analyst& analyst);

}  // namespace jogo
