#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/output.h"
#include "events/summary.h"

namespace jogo {

struct Highlights {
  std::optional<Cell> selected{};
  std::vector<Cell> changed{};
  std::vector<Cell> marked{};    // the cells of a reason
  std::vector<Cell> at_fault{};  // the cells of violations
};

// The board with its coordinates, ending in a newline. A terminal gets a frame, and highlights as
// colours or else as signs between the cells; a board too wide for it is drawn in parts.
// On a pipe the cells stay bare, for scripts to read, and the margins point at the selection.
std::string draw_board(const Board& board, const Highlights& highlights, const Screen& screen);

// Two columns, such as commands and what they do. The second wraps to fit `columns`.
Lines two_columns(const std::vector<std::pair<std::string, std::string>>& rows, int columns);

}  // namespace jogo
