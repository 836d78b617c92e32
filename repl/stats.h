#pragma once

#include "console/program.h"

namespace jogo {

// `jogo stats`.
Subcommand stats_subcommand();

}  // namespace jogo
