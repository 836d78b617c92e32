#pragma once

#include "events/judging/judged_game.h"
#include "events/judging/shown.h"

namespace jogo {

// The summary of a game whose entries and final board are ready.
GameSummary sum_up(const JudgedGame& game, const Board& puzzle, const Shown& shown,
                   const Stop& stop);

}  // namespace jogo
