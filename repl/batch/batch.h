#pragma once

#include <vector>

#include "console/program.h"

namespace jogo {

// `jogo solve`, `explain`, `rate` and `new`, each with its parameters.
std::vector<Subcommand> batch_subcommands();

}  // namespace jogo
