#pragma once

#include "events/session/turn.h"

namespace jogo {

// The commands that begin a game or keep one: `l`, `g` and `new`.

Turn load_game(const Request& request);
Turn save_game(const Request& request);
Turn new_game(const Request& request);

// The turn that begins, or takes up, a game that was read.
Turn opening_turn(Loaded loaded);

}  // namespace jogo
