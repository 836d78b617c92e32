#include "core/hitori/solver/solver.h"
#include "core/hitori/techniques/ladder.h"

namespace jogo::hitori {
namespace {

// A player who skips the routine marks makes a longer chain out of an easy pattern.
constexpr int kLongestShortChain = 6;

// Whether the ladder has nothing easier than this chain. Cells with no twin lead nowhere, so a
// player need not whiten them first.
bool is_easiest_left(const Board& board, const Deduction& chain, const Stop& stop) {
  Ladder ladder(board, [&] { return is_unique_without_search(board, stop); });
  const int shorter = chain.chain.length() - 1;
  std::optional<Move> easier = ladder.easiest(stop, shorter);
  for (; easier && easier->rung->kind == Kind::uniqueness; easier = ladder.easiest(stop, shorter)) {
    ladder.apply(easier->deduction);
  }
  return !easier && !stop();
}

}  // namespace

std::optional<Step> justify(const Board& board, const Change& move, const Stop& stop) {
  if (board[move.cell].mark.decided() || !move.after.decided()) return std::nullopt;
  Grid grid(board);
  const Spot spot = grid.spot_of(move.cell);
  const auto colour = static_cast<Colour>(move.after.value);
  for (const Rung& rung : rungs()) {
    const Found found = rung.find != nullptr ? rung.find(grid, spot) : std::nullopt;
    if (!found || found->colour != colour) continue;
    if (rung.kind == Kind::uniqueness && solve(board, stop).count != Solutions::Count::unique)
      break;
    return step_of({&rung, *found}, grid, board);
  }
  const Found chain = WhatIf(grid).refute(spot, opposite(colour), WhatIf::kAnyLength);
  if (!chain) return std::nullopt;
  if (chain->chain.length() > kLongestShortChain && !is_easiest_left(board, *chain, stop)) {
    return std::nullopt;
  }
  return step_of({&rung_of(Kind::what_if), *chain}, grid, board);
}

}  // namespace jogo::hitori
