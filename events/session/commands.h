#pragma once

#include <string_view>
#include <vector>

#include "events/session/turn.h"

namespace jogo {

// The commands of `game`, then those common to all games.
std::vector<CommandHelp> all_commands(const Game& game);

// The game whose one-letter commands apply now.
const Game& current_game(const History& history);

// What a trimmed line would do. `request.argument` is filled in here. Throws a Refusal.
Turn decide(Request request, std::string_view line);

}  // namespace jogo
