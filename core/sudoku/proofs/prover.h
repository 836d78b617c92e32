#pragma once

#include "core/prover.h"

namespace jogo::sudoku {

// See Game::prover.
const Prover* prover();

}  // namespace jogo::sudoku
