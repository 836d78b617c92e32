#include "core/hitori/techniques/ladder.h"

#include <algorithm>

#include "core/hitori/rules.h"
#include "core/hitori/solver/solver.h"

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

Difficulty Move::difficulty() const {
  constexpr int kTenthsPerLink = 3;
  constexpr int kHardestChain = 99;
  if (rung->kind != Kind::what_if) return rung->difficulty;
  const int length = deduction.chain.length();
  return {std::min(rung->difficulty.tenths + kTenthsPerLink * length, kHardestChain),
          length > kLongestExpertChain ? Level::extreme
          : length > kLongestHardChain ? Level::expert
                                       : Level::hard};
}

Ladder::Ladder(const Board& board, std::function<bool()> is_unique)
    : grid_(board),
      propagator_(grid_),
      what_if_(grid_),
      is_unique_(std::move(is_unique)),
      broken_(breaks_a_rule(grid_)),
      next_spots_(rungs().size()) {}

std::optional<Move> Ladder::easiest(const Stop& stop, int longest_chain) {
  if (broken_ || grid_.is_full() || stop()) return std::nullopt;
  for (std::size_t index = 0; rungs()[index].find != nullptr; ++index) {
    Found found = find(index);
    if (!found) continue;
    if (rungs()[index].kind == Kind::uniqueness) {
      // The proof takes a solver, so it waits until it is needed.
      if (!unique_) unique_ = is_unique_();
      if (!*unique_) continue;
    }
    return Move{&rungs()[index], std::move(*found)};
  }
  Found chain = what_if_.shortest(longest_chain, stop);
  if (!chain) return std::nullopt;
  return Move{&rung_of(Kind::what_if), std::move(*chain)};
}

// A mark far away can make a cell the last exit of a region. But a last exit is also a cut cell, so
// all of those are kept at hand and looked at afresh.
Found Ladder::find_last_exit() {
  std::size_t& next = next_spots_[&rung_of(Kind::wall) - rungs().data()];
  for (; next < grid_.spots().size(); ++next) suspect(Kind::wall, grid_.spots()[next]);
  std::erase_if(suspects_[Kind::wall],
                [&](Spot spot) { return !grid_.is_undecided(spot) || !grid_.would_split(spot); });
  for (const Spot spot : suspects_[Kind::wall]) {
    if (Found found = last_exit(grid_, spot)) return found;
  }
  return std::nullopt;
}

Found Ladder::find(std::size_t index) {
  const Rung& rung = rungs()[index];
  if (rung.kind == Kind::region) return find_last_exit();
  const auto look_at = [&](Spot spot) {
    return grid_.is_undecided(spot) ? rung.find(grid_, spot) : std::nullopt;
  };
  for (std::size_t& next = next_spots_[index]; next < grid_.spots().size(); ++next) {
    if (Found found = look_at(grid_.spots()[next])) return found;
  }
  for (std::deque<Spot>& suspects = suspects_[rung.kind]; !suspects.empty(); suspects.pop_front()) {
    if (Found found = look_at(suspects.front())) return found;
  }
  return std::nullopt;
}

void Ladder::suspect(Kind kind, Spot spot) {
  if (grid_.is_undecided(spot)) suspects_[kind].push_back(spot);
}

void Ladder::apply(const Deduction& deduction) {
  std::size_t next_transfer = grid_.transfers().size();
  for (const Spot spot : deduction.decided) {
    broken_ = broken_ || fault_of(grid_, spot, deduction.colour);
    grid_.paint(spot, deduction.colour);
    if (deduction.colour == Colour::white) {
      for (const Spot twin : grid_.twins(spot)) suspect(Kind::twin, twin);
    } else {
      for (const Spot twin : grid_.twins(spot)) suspect(Kind::uniqueness, twin);
      for (const Spot neighbour : grid_.neighbours(spot)) suspect(Kind::neighbour, neighbour);
    }
  }
  for (; next_transfer < grid_.transfers().size(); ++next_transfer) {
    for (const Spot spot : grid_.diagonals(grid_.transfers()[next_transfer].spot)) {
      suspect(Kind::wall, spot);
    }
  }
}

void Ladder::apply_and_settle(const Deduction& deduction) {
  std::size_t next = grid_.painted().size();
  for (const Spot spot : deduction.decided) {
    broken_ = broken_ || (grid_.is_undecided(spot) && !propagator_.assume(spot, deduction.colour));
  }
  for (; next < grid_.painted().size(); ++next) {
    for (const Spot twin : grid_.twins(grid_.painted()[next])) suspect(Kind::uniqueness, twin);
  }
}

const std::vector<Technique>& techniques() {
  static const std::vector<Technique> all = techniques_of(rungs());
  return all;
}

void climb(const Board& board, const Stop& stop, const StepVisitor& visit) {
  Ladder ladder(board, [&] { return is_unique_without_search(board, stop); });
  while (const std::optional<Move> move = ladder.easiest(stop)) {
    // A step changes only cells that are still as `board` has them.
    if (!visit(step_of(*move, ladder.grid(), board))) return;
    ladder.apply(move->deduction);
  }
}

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
