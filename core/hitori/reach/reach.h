#pragma once

#include "core/game.h"

namespace jogo::hitori {

// See Game::reach.
inline const Reach* reach() {
  return nullptr;
}

}  // namespace jogo::hitori
