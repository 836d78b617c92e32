#pragma once

#include "console/program.h"

namespace jogo {

// `jogo-replay show LOG`: a whole log as text or JSON, or its board at one step.
Subcommand show_subcommand();

}  // namespace jogo
