#pragma once

#include "console/program.h"

namespace jogo {

Subcommand grade_subcommand();

}  // namespace jogo
