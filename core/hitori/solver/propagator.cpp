#include "core/hitori/solver/propagator.h"

namespace jogo::hitori {

std::optional<Fault> fault_of(const Grid& grid, Spot spot, Colour colour) {
  if (colour == Colour::white) {
    const std::optional<Spot> twin = grid.twin_coloured(spot, Colour::white);
    if (twin) return Fault{Fault::Kind::duplicate, spot, *twin};
  } else if (const std::optional<Spot> cross = grid.crossed_neighbour(spot)) {
    return Fault{Fault::Kind::adjacent, spot, *cross};
  } else if (grid.would_split(spot)) {
    return Fault{Fault::Kind::disconnected, spot};
  }
  return std::nullopt;
}

bool Propagator::settle() {
  // Elsewhere it takes a cross to make a cut cell, and spread() looks around the crosses.
  if (grid_.size().rows == 1 || grid_.size().columns == 1) {
    for (const Spot spot : grid_.spots()) {
      if (!whiten_if_cut(spot)) return false;
    }
  }
  return spread(0, 0, kEveryRound);
}

bool Propagator::assume(Spot spot, Colour colour, int rounds) {
  const std::size_t painted = grid_.painted().size();
  const std::size_t transfers = grid_.transfers().size();
  return force(spot, colour, kNoCause) && spread(painted, transfers, rounds);
}

bool Propagator::refutes(Spot spot, Colour colour) {
  const std::size_t painted = grid_.painted().size();
  const bool holds = assume(spot, colour);
  grid_.undo_to(painted);
  return !holds;
}

// The grid's own lists of painted and transferred cells serve as the queues.
bool Propagator::spread(std::size_t next_painted, std::size_t next_transfer, int rounds) {
  for (; rounds > 0 && next_painted < grid_.painted().size(); --rounds) {
    const std::size_t painted_end = grid_.painted().size();
    const std::size_t transfers_end = grid_.transfers().size();
    for (; next_painted < painted_end; ++next_painted) {
      if (!follow_up(grid_.painted()[next_painted])) return false;
    }
    for (; next_transfer < transfers_end; ++next_transfer) {
      for (const Spot spot : grid_.diagonals(grid_.transfers()[next_transfer].spot)) {
        if (!whiten_if_cut(spot)) return false;
      }
    }
  }
  return true;
}

bool Propagator::follow_up(Spot spot) {
  if (grid_.is_white(spot)) {
    for (const Spot twin : grid_.twins(spot)) {
      if (grid_.is_undecided(twin) && !force(twin, Colour::crossed, spot)) return false;
    }
  } else {
    for (const Spot neighbour : grid_.neighbours(spot)) {
      if (grid_.is_undecided(neighbour) && !force(neighbour, Colour::white, spot)) return false;
    }
  }
  return true;
}

bool Propagator::whiten_if_cut(Spot spot) {
  if (!grid_.is_undecided(spot) || !grid_.would_split(spot)) return true;
  return force(spot, Colour::white, kNoCause);
}

bool Propagator::force(Spot spot, Colour colour, Spot cause) {
  const std::optional<Fault> fault = fault_of(grid_, spot, colour);
  causes_[spot] = cause;
  grid_.paint(spot, colour);
  if (fault) fault_ = *fault;
  return !fault;
}

}  // namespace jogo::hitori
