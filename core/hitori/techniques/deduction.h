#pragma once

#include <optional>
#include <vector>

#include "core/hitori/solver/propagator.h"
#include "core/hitori/techniques/catalogue.h"

namespace jogo::hitori {

// A cell that an assumption decides on the way to a broken rule.
struct Link {
  Spot spot;
  Colour colour;
  Spot cause;  // as Propagator::cause_of() gives it
};

// The assumption comes first, and the cell at fault last.
struct Chain {
  std::vector<Link> links{};
  Fault fault{};

  int length() const { return static_cast<int>(links.size()) - 1; }
};

// What a technique found. It is put into words only when somebody is to read it.
struct Deduction {
  Rung rung;
  Colour colour;
  Spots decided;  // the undecided cells that take the colour
  // For tr(): {0} is `decided`, {1} `pattern`, {2} `others` and {3} the symbol of `pattern`.
  const char* sentence = nullptr;
  Spots pattern{};
  Spots others{};
  Chain chain{};  // for a what-if, which has this in place of a sentence

  Difficulty difficulty() const {
    return difficulty_of(rung, rung == Rung::what_if ? chain.length() : 0);
  }
};

// The deduction as a step on `board`, which `grid` mirrors.
Step step_of(const Deduction& deduction, const Grid& grid, const Board& board);

}  // namespace jogo::hitori
