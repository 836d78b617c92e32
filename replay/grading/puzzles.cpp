#include "replay/grading/puzzles.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/format.h"
#include "core/game.h"
#include "core/language.h"
#include "core/refusal.h"
#include "events/checksum.h"
#include "events/judging/analyst.h"

namespace jogo {

std::string line_of(const Board& board) {
  return board.game().format().puzzle_line(board.cleared());
}

std::size_t Puzzles::add(const Board& board, bool is_assigned) {
  const auto [entry, is_new] = numbers_.try_emplace(line_of(board), puzzles_.size());
  if (is_new) {
    const std::string name = fmt::format("{}-{}x{}-{:06x}", board.game().name(), board.size().rows,
                                         board.size().columns, checksum(entry->first) >> 8);
    puzzles_.push_back({board.cleared(), name, entry->second, is_assigned});
  }
  return entry->second;
}

void Puzzles::find_origins() {
  // A plain board fixes more cells than its puzzle does, so the origins come first in this order.
  std::vector<std::pair<int, std::size_t>> by_fixed_cells;
  for (std::size_t number = 0; number < puzzles_.size(); ++number) {
    const std::vector<Square>& squares = puzzles_[number].board.squares();
    const auto is_fixed = [](const Square& square) { return square.fixed; };
    by_fixed_cells.emplace_back(std::count_if(squares.begin(), squares.end(), is_fixed), number);
  }
  std::sort(by_fixed_cells.begin(), by_fixed_cells.end());

  std::vector<std::size_t> origins;
  for (const auto& [fixed_cells, number] : by_fixed_cells) {
    Puzzle& puzzle = puzzles_[number];
    const auto leads_to_it = [&](std::size_t origin) {
      const Board& board = puzzles_[origin].board;
      return same_puzzle(puzzle.board, board) || adds_givens(puzzle.board, board);
    };
    const auto found = fixed_cells == 0 || puzzle.is_assigned
                           ? origins.end()
                           : std::find_if(origins.begin(), origins.end(), leads_to_it);
    if (found == origins.end()) {
      origins.push_back(number);
    } else {
      puzzle.origin = *found;
    }
  }
}

std::size_t Puzzles::number_of(const Board& board) const {
  const auto found = numbers_.find(line_of(board));
  if (found == numbers_.end()) throw Refusal("changed", tr("A file changed while it was read."));
  return found->second;
}

}  // namespace jogo
