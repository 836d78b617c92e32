#pragma once

#include "core/game.h"

namespace jogo::sudoku {

// See Game::prover.
inline const Prover* prover() {
  return nullptr;
}

}  // namespace jogo::sudoku
