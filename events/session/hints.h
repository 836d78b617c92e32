#pragma once

#include "events/session/turn.h"

namespace jogo {

// The tutor's commands.

Turn give_hint(const Request& request);
Turn take_step(const Request& request);
Turn explain_cell(const Request& request);

}  // namespace jogo
