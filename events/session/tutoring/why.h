#pragma once

#include "events/session/turn.h"

namespace jogo {

// `why CELL`.
Turn explain_cell(const Request& request);

}  // namespace jogo
