#include "core/hitori/techniques/ladder.h"

#include "core/hitori/rules.h"
#include "core/hitori/solver/solver.h"
#include "core/hitori/techniques/basics.h"
#include "core/hitori/techniques/patterns.h"

namespace jogo::hitori {
namespace {

// A player who skips the routine marks makes a longer chain out of an easy pattern.
constexpr int kLongestShortChain = 6;

using Finder = std::optional<Deduction> (*)(const Grid&, Spot);

// In the order of Rung.
constexpr std::array<Finder, kDirectRungs> kFinders = {
    twin_of_white, beside_cross,  triple,      sandwich,    pair,         last_exit, cut_cell,
    corner_square, corner_triple, corner_pair, double_pair, offset_pairs, no_twin};

std::size_t index_of(Rung rung) {
  return static_cast<std::size_t>(rung);
}

// Whether the ladder has nothing easier than this chain. Cells with no twin lead nowhere, so a
// player need not whiten them first.
bool is_easiest_left(const Board& board, const Deduction& chain, const Stop& stop) {
  Ladder ladder(board, [&] { return is_unique_without_search(board, stop); });
  const int shorter = chain.chain.length() - 1;
  std::optional<Deduction> easier = ladder.easiest(stop, shorter);
  for (; easier && easier->rung == Rung::no_twin; easier = ladder.easiest(stop, shorter)) {
    ladder.apply(*easier);
  }
  return !easier && !stop();
}

}  // namespace

Ladder::Ladder(const Board& board, std::function<bool()> is_unique)
    : grid_(board),
      propagator_(grid_),
      what_if_(grid_),
      is_unique_(std::move(is_unique)),
      broken_(breaks_a_rule(grid_)) {}

std::optional<Deduction> Ladder::easiest(const Stop& stop, int longest_chain) {
  if (broken_ || grid_.is_full() || stop()) return std::nullopt;
  for (std::size_t rung = 0; rung < kDirectRungs; ++rung) {
    std::optional<Deduction> found = find(static_cast<Rung>(rung));
    if (!found) continue;
    if (found->rung == Rung::no_twin) {
      // The proof takes a solver, so it waits until it is needed.
      if (!unique_) unique_ = is_unique_();
      if (!*unique_) break;
    }
    return found;
  }
  return what_if_.shortest(longest_chain, stop);
}

// A mark far away can make a cell the last exit of a region. But a last exit is also a cut cell, so
// all of those are kept at hand and looked at afresh.
std::optional<Deduction> Ladder::find_last_exit() {
  Worklist& work = worklists_[index_of(Rung::cut_cell)];
  for (; work.next_spot < grid_.spots().size(); ++work.next_spot) {
    suspect(Rung::cut_cell, grid_.spots()[work.next_spot]);
  }
  std::erase_if(work.suspects,
                [&](Spot spot) { return !grid_.is_undecided(spot) || !grid_.would_split(spot); });
  for (const Spot spot : work.suspects) {
    if (auto found = last_exit(grid_, spot)) return found;
  }
  return std::nullopt;
}

std::optional<Deduction> Ladder::find(Rung rung) {
  if (rung == Rung::last_exit) return find_last_exit();
  const auto look_at = [&](Spot spot) {
    return grid_.is_undecided(spot) ? kFinders[index_of(rung)](grid_, spot) : std::nullopt;
  };
  Worklist& work = worklists_[index_of(rung)];
  for (; work.next_spot < grid_.spots().size(); ++work.next_spot) {
    if (auto found = look_at(grid_.spots()[work.next_spot])) return found;
  }
  for (; !work.suspects.empty(); work.suspects.pop_front()) {
    if (auto found = look_at(work.suspects.front())) return found;
  }
  return std::nullopt;
}

void Ladder::suspect(Rung rung, Spot spot) {
  if (grid_.is_undecided(spot)) worklists_[index_of(rung)].suspects.push_back(spot);
}

void Ladder::apply(const Deduction& deduction) {
  std::size_t next_transfer = grid_.transfers().size();
  for (const Spot spot : deduction.decided) {
    broken_ = broken_ || fault_of(grid_, spot, deduction.colour);
    grid_.paint(spot, deduction.colour);
    if (deduction.colour == Colour::white) {
      for (const Spot twin : grid_.twins(spot)) suspect(Rung::twin_of_white, twin);
    } else {
      for (const Spot twin : grid_.twins(spot)) suspect(Rung::no_twin, twin);
      for (const Spot neighbour : grid_.neighbours(spot)) suspect(Rung::beside_cross, neighbour);
    }
  }
  for (; next_transfer < grid_.transfers().size(); ++next_transfer) {
    for (const Spot spot : grid_.diagonals(grid_.transfers()[next_transfer].spot)) {
      suspect(Rung::cut_cell, spot);
    }
  }
}

void Ladder::apply_and_settle(const Deduction& deduction) {
  std::size_t next = grid_.painted().size();
  for (const Spot spot : deduction.decided) {
    broken_ = broken_ || (grid_.is_undecided(spot) && !propagator_.assume(spot, deduction.colour));
  }
  for (; next < grid_.painted().size(); ++next) {
    for (const Spot twin : grid_.twins(grid_.painted()[next])) suspect(Rung::no_twin, twin);
  }
}

void climb(const Board& board, const Stop& stop, const StepVisitor& visit) {
  Ladder ladder(board, [&] { return is_unique_without_search(board, stop); });
  while (const std::optional<Deduction> deduction = ladder.easiest(stop)) {
    // A step changes only cells that are still as `board` has them.
    if (!visit(step_of(*deduction, ladder.grid(), board))) return;
    ladder.apply(*deduction);
  }
}

std::optional<Step> justify(const Board& board, const Change& move, const Stop& stop) {
  if (board[move.cell].mark.decided() || !move.after.decided()) return std::nullopt;
  Grid grid(board);
  const Spot spot = grid.spot_of(move.cell);
  const auto colour = static_cast<Colour>(move.after.value);
  for (const Finder finder : kFinders) {
    const std::optional<Deduction> found = finder(grid, spot);
    if (!found || found->colour != colour) continue;
    if (found->rung == Rung::no_twin && solve(board, stop).count != Solutions::Count::unique) break;
    return step_of(*found, grid, board);
  }
  const std::optional<Deduction> chain =
      WhatIf(grid).refute(spot, opposite(colour), WhatIf::kAnyLength);
  if (!chain) return std::nullopt;
  if (chain->chain.length() > kLongestShortChain && !is_easiest_left(board, *chain, stop)) {
    return std::nullopt;
  }
  return step_of(*chain, grid, board);
}

}  // namespace jogo::hitori
