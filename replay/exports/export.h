#pragma once

#include "console/program.h"

namespace jogo {

// `jogo-replay export PATH…`: logs in the formats of other tools.
Subcommand export_subcommand();

}  // namespace jogo
