#pragma once

#include <optional>
#include <string>

#include "events/disk/save.h"

namespace jogo {

struct Resumed {
  std::optional<Loaded> game;
  Lines warnings;  // on recordings that could not be read, and on finding no game
};

// The player's latest game among the recordings in a folder; with a `puzzle`, the latest of that
// puzzle in which a move was made. The recording at `left_out` is passed over.
// Throws a Refusal once stopped.
Resumed latest_game(const std::string& folder, const std::string& player,
                    const std::optional<Board>& puzzle, const std::string& left_out = "",
                    const Stop& stop = never_stop);

// Whether a save has the later move, as one brought from another computer may.
bool is_further_on(const Story& saved, const Story& recorded);

}  // namespace jogo
