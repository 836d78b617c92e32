#pragma once

#include <limits>

#include "core/hitori/grid.h"

namespace jogo::hitori {

// How a newly decided cell breaks a rule.
struct Fault {
  enum class Kind { duplicate, adjacent, disconnected };

  Kind kind = Kind::duplicate;
  Spot spot = 0;
  Spot other = 0;  // the white twin, or the crossed neighbour
};

// The rule that an undecided cell would break by taking this colour, if any.
std::optional<Fault> fault_of(const Grid& grid, Spot spot, Colour colour);

// Paints a grid with what the three rules force: a white crosses its twins, a cross whitens its
// neighbours, and a cell whose crossing would split the board is white. The grid must break no
// rule.
class Propagator {
 public:
  static constexpr int kEveryRound = std::numeric_limits<int>::max();
  // The cause of a cell that no single cell forced: an assumption, or a cut cell.
  static constexpr Spot kNoCause = 0;

  explicit Propagator(Grid& grid) : grid_(grid), causes_(grid.spot_limit()) {}

  // These three return false as soon as a rule breaks. The cell at fault is then the last one
  // painted.

  // Follows up every mark on the grid.
  bool settle();
  // Follows up the marks from these places in Grid::painted() and Grid::transfers() on.
  bool spread(std::size_t next_painted, std::size_t next_transfer, int rounds = kEveryRound);
  // Paints an undecided cell and follows that up. Direct consequences are the first round, theirs
  // are the second, and so on: the nearest fault is the one that is found.
  bool assume(Spot spot, Colour colour, int rounds = kEveryRound);
  // Whether assume() would break a rule. The grid is left as it was.
  bool refutes(Spot spot, Colour colour);

  const Fault& fault() const { return fault_; }
  // The white twin or the crossed neighbour that forced a cell.
  Spot cause_of(Spot spot) const { return causes_[spot]; }

 private:
  bool follow_up(Spot spot);
  bool whiten_if_cut(Spot spot);
  bool force(Spot spot, Colour colour, Spot cause);

  Grid& grid_;
  Spots causes_;
  Fault fault_;
};

}  // namespace jogo::hitori
