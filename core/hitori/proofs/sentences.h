#pragma once

#include "core/hitori/grid.h"
#include "core/proof.h"
#include "core/text.h"

namespace jogo::hitori {

// See Prover::sentences.
Lines sentences_of(const Grid& grid, const Proof& proof);

}  // namespace jogo::hitori
