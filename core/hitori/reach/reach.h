#pragma once

#include "core/reach.h"

namespace jogo::hitori {

// See Game::reach.
const Reach* reach();

}  // namespace jogo::hitori
