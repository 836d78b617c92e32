#include "core/hitori/proofs/paths.h"

#include <algorithm>

#include "core/hitori/rules.h"

namespace jogo::hitori {
namespace {

using Path = std::vector<Move>;

// A ladder that is not told that the solution is unique makes no use of No twin.
bool never_unique() {
  return false;
}

// How many cells are decided once the three rules have followed the move up.
std::size_t yield_of(const Move& move, Grid& grid) {
  const std::size_t before = grid.painted().size();
  Propagator(grid).assume(move.deduction.decided.front(), move.deduction.colour);
  const std::size_t after = grid.painted().size();
  grid.undo_to(before);
  return after;
}

// A direct move if there is one. Then the what-if up to `most_tenths` that settles the most, or
// else the easiest.
std::optional<Move> boldest_move(Ladder& ladder, int most_tenths, const Stop& stop) {
  if (std::optional<Move> move = ladder.direct(stop)) return move;
  std::optional<Move> best;
  std::pair<std::size_t, int> best_merit;
  for (Move& move : ladder.all(rung_of(Kind::what_if), stop)) {
    if (!is_contested(ladder.grid(), move.deduction.decided.front())) continue;
    const bool is_allowed = move.difficulty().tenths <= most_tenths;
    const std::pair<std::size_t, int> merit = {is_allowed ? yield_of(move, ladder.grid()) : 0,
                                               -move.deduction.chain.length()};
    if (best && merit <= best_merit) continue;
    best = std::move(move);
    best_merit = merit;
  }
  return best ? best : ladder.nested(stop);
}

Path path_up_to(const Board& board, int most_tenths, const Stop& stop) {
  Ladder ladder(board, never_unique);
  Path path;
  while (std::optional<Move> move = boldest_move(ladder, most_tenths, stop)) {
    ladder.apply(move->deduction);
    path.push_back(std::move(*move));
  }
  return path;
}

int hardest_of(const Path& path) {
  int tenths = 0;
  for (const Move& move : path) tenths = std::max(tenths, move.difficulty().tenths);
  return tenths;
}

auto suppositions_in(const Path& path) {
  return std::count_if(path.begin(), path.end(),
                       [](const Move& move) { return move.rung->kind >= Kind::what_if; });
}

}  // namespace

std::optional<Move> useful_move(const Board& board, const Stop& stop) {
  Ladder ladder(board, never_unique);
  const std::optional<Move> move = boldest_move(ladder, 0, stop);
  return move ? move : ladder.easiest(stop);
}

Path short_path(const Board& board, const Stop& stop) {
  const Path usual = path_up_to(board, 0, stop);
  const int rating = hardest_of(usual);
  const Path bold = suppositions_in(usual) > 1 ? path_up_to(board, rating, stop) : usual;
  // Taken in another order, a what-if can come out longer.
  const bool is_better =
      hardest_of(bold) <= rating && suppositions_in(bold) < suppositions_in(usual);
  return is_better ? bold : usual;
}

}  // namespace jogo::hitori
