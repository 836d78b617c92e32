#pragma once

#include "console/program.h"

namespace jogo {

// `jogo-replay verify PATH…`: reads every log to its end, and names any damage.
Subcommand verify_subcommand();

}  // namespace jogo
