#pragma once

#include <memory>
#include <optional>

#include "core/hitori/grid.h"
#include "core/stop.h"

namespace jogo::hitori {

// Finds the solutions that add no needless cross, with the SAT solver CaDiCaL.
// The grid must be settled: the three rules force nothing more on it.
class Search {
 public:
  Search(Grid& grid, const Stop& stop);
  ~Search();

  // The undecided cells that a solution not seen before crosses.
  // Nothing when there is no more, or once stopped.
  std::optional<Spots> next_solution();
  bool was_stopped() const { return was_stopped_; }

 private:
  class Formula;

  void state_rules_of(Spot spot);
  bool forbid_splits(const Spots& crosses);

  Grid& grid_;
  std::unique_ptr<Formula> formula_;
  bool was_stopped_ = false;
};

}  // namespace jogo::hitori
