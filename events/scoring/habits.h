#pragma once

#include "events/judging/judged_game.h"
#include "events/scoring/flags.h"

namespace jogo {

// Adds the flags that one game alone can raise: `retyped`, `guessing` and `too-fast`.
void flag_habits(const JudgedGame& game, Flags& flags);

}  // namespace jogo
