#pragma once

#include "console/program.h"

namespace jogo {

Subcommand assign_subcommand();

}  // namespace jogo
