#include "replay/grading/same_order.h"

#include <algorithm>
#include <array>

#include "core/game.h"

namespace jogo {
namespace {

// An order is compared by its links: the pairs of cells that were decided one after the other.
// Swapping two moves changes only two links, so a copy with slight differences keeps most of them.
using Link = std::pair<int, int>;
using Ranks = std::vector<int>;  // each cell's place in some natural order

constexpr std::size_t kShortestOrder = 10;
constexpr std::size_t kFewestSharedLinks = 10;
constexpr std::size_t kSharedPercent = 70;
constexpr std::size_t kSweepPercent = 80;

std::vector<int> order_of(const Row& row, const Board& puzzle) {
  std::vector<int> order;
  for (const DecidedCell& decided : row.cells) {
    if (decided.by == Actor::player) order.push_back(puzzle.index_of(decided.cell));
  }
  return order;
}

struct NaturalOrders {
  std::vector<Ranks> sweeps;  // by rows, by columns, by boxes and by values
  Ranks ladder;
};

NaturalOrders natural_orders(const Board& puzzle, const Stop& stop) {
  const Game& game = puzzle.game();
  const int area = puzzle.size().area();
  NaturalOrders orders{std::vector<Ranks>(4, Ranks(area)), Ranks(area, area)};
  Board climbed = puzzle;
  int rung = 0;
  game.climb(puzzle, stop, [&](const Step& step) {
    for (const Change& change : step.changes) {
      if (change.sets_value()) orders.ladder[puzzle.index_of(change.cell)] = rung;
    }
    apply_changes(step.changes, climbed);
    ++rung;
    return true;
  });
  const int box_side = std::max(game.picture(puzzle).box_side, 1);
  for (const Cell cell : puzzle.cells()) {
    const int index = puzzle.index_of(cell);
    const int box = puzzle.index_of({cell.row / box_side, cell.column / box_side});
    orders.sweeps[0][index] = index;
    orders.sweeps[1][index] = cell.column * puzzle.size().rows + cell.row;
    orders.sweeps[2][index] = box * area + index;
    orders.sweeps[3][index] = climbed[cell].mark.value * area + index;
  }
  return orders;
}

// Whether the student went over the board in this order, perhaps several times.
bool sweeps(const std::vector<int>& order, const Ranks& ranks) {
  std::size_t forward = 0;
  for (std::size_t at = 1; at < order.size(); ++at) {
    if (ranks[order[at - 1]] < ranks[order[at]]) ++forward;
  }
  return 100 * forward >= kSweepPercent * (order.size() - 1);
}

// A link follows a natural order if it skips no cell that was still to be decided. One or two
// such links may be chance, so it takes three in a row.
void mark_natural_links(const std::vector<int>& order, const Ranks& ranks,
                        std::vector<bool>& natural) {
  std::multiset<int> left;
  for (const int cell : order) left.insert(ranks[cell]);
  int run = 0;
  for (std::size_t at = 1; at < order.size(); ++at) {
    const auto [low, high] = std::minmax(ranks[order[at - 1]], ranks[order[at]]);
    run = low == high || *left.upper_bound(low) == high ? run + 1 : 0;
    if (run >= 3) natural[at - 2] = natural[at - 1] = natural[at] = true;
    left.erase(left.find(ranks[order[at - 1]]));
  }
}

// Sorted.
std::vector<Link> unusual_links(const std::vector<int>& order, const NaturalOrders& orders) {
  std::vector<bool> natural(order.size());
  mark_natural_links(order, orders.ladder, natural);
  for (const Ranks& ranks : orders.sweeps) {
    if (sweeps(order, ranks)) return {};
    mark_natural_links(order, ranks, natural);
  }
  std::vector<Link> links;
  for (std::size_t at = 1; at < order.size(); ++at) {
    if (!natural[at]) links.emplace_back(std::minmax(order[at - 1], order[at]));
  }
  std::sort(links.begin(), links.end());
  return links;
}

bool are_alike(const std::vector<Link>& one, const std::vector<Link>& other) {
  std::vector<Link> shared;
  std::set_intersection(one.begin(), one.end(), other.begin(), other.end(),
                        std::back_inserter(shared));
  return shared.size() >= kFewestSharedLinks &&
         100 * shared.size() >= kSharedPercent * std::min(one.size(), other.size());
}

// Comparing everyone with everyone would take too long. Like orders share runs of four cells, so
// each student is compared only with the last few who had one of the same runs.
void flag_like_orders(const std::vector<Row*>& rows, const Board& puzzle,
                      const NaturalOrders& orders) {
  constexpr std::size_t kRun = 4;
  constexpr std::size_t kMostPerRun = 8;

  std::vector<std::vector<Link>> links;
  std::map<std::array<int, kRun>, std::vector<std::size_t>> by_run;
  for (std::size_t number = 0; number < rows.size(); ++number) {
    const std::vector<int> order = order_of(*rows[number], puzzle);
    links.push_back(unusual_links(order, orders));
    if (links.back().size() < kFewestSharedLinks) continue;
    std::set<std::size_t> candidates;
    for (std::size_t at = 0; at + kRun <= order.size(); ++at) {
      auto& earlier = by_run[{order[at], order[at + 1], order[at + 2], order[at + 3]}];
      candidates.insert(earlier.end() - std::min(earlier.size(), kMostPerRun), earlier.end());
      earlier.push_back(number);
    }
    for (const std::size_t other : candidates) {
      if (!are_alike(links[number], links[other])) continue;
      rows[number]->flags[Flag::same_order].add_name(rows[other]->student);
      rows[other]->flags[Flag::same_order].add_name(rows[number]->student);
    }
  }
}

// Even a natural order is seldom followed without one difference, unless a crowd shows otherwise.
void flag_equal_orders(const std::vector<Row*>& rows, const Board& puzzle) {
  constexpr std::size_t kCrowd = 6;
  std::map<std::vector<int>, std::vector<Row*>> by_order;
  for (Row* row : rows) by_order[order_of(*row, puzzle)].push_back(row);
  for (const auto& [order, group] : by_order) {
    if (group.size() >= kCrowd) continue;
    for (Row* row : group) {
      for (const Row* other : group) {
        if (other != row) row->flags[Flag::same_order].add_name(other->student);
      }
    }
  }
}

}  // namespace

void flag_same_orders(std::vector<Row>& rows, const Puzzles& puzzles, const Stop& stop) {
  std::map<std::size_t, std::vector<Row*>> by_puzzle;
  for (Row& row : rows) {
    if (row.puzzle && order_of(row, puzzles[*row.puzzle].board).size() >= kShortestOrder)
      by_puzzle[*row.puzzle].push_back(&row);
  }
  for (const auto& [number, group] : by_puzzle) {
    if (group.size() < 2) continue;
    flag_equal_orders(group, puzzles[number].board);
    flag_like_orders(group, puzzles[number].board, natural_orders(puzzles[number].board, stop));
  }
}

}  // namespace jogo
