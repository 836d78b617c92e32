#pragma once

#include "core/game.h"

namespace jogo::hitori {

// See Game::prover.
inline const Prover* prover() {
  return nullptr;
}

}  // namespace jogo::hitori
