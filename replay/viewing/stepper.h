#pragma once

#include "console/program.h"

namespace jogo {

// `jogo-replay LOG`: goes through a log step by step, until it is told to quit or the input ends.
Subcommand stepper_subcommand();

}  // namespace jogo
