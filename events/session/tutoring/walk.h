#pragma once

#include "events/session/turn.h"

namespace jogo {

// `walk`: opens an aside that shows what was last explained, one link at a time.
Turn start_walk(const Request& request);

}  // namespace jogo
