#pragma once

#include "core/game.h"

namespace jogo::sudoku {

// See Game::reach.
inline const Reach* reach() {
  return nullptr;
}

}  // namespace jogo::sudoku
