#pragma once

#include "core/game.h"

namespace jogo {

// "e5 crossed, d5 white and 12 more": a few words on any number of changes.
std::string summary_of(const Game& game, const Changes& changes);

}  // namespace jogo
