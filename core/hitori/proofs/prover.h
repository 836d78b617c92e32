#pragma once

#include "core/prover.h"

namespace jogo::hitori {

// See Game::prover.
const Prover* prover();

}  // namespace jogo::hitori
