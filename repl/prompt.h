#pragma once

#include "console/program.h"

namespace jogo {

// `jogo [FILE|PUZZLE]`: plays until the player quits or the input ends.
Subcommand play_subcommand();

}  // namespace jogo
