#include "core/sudoku/techniques/links.h"

namespace jogo::sudoku {
namespace {

void add_both_ways(std::vector<Link>& links, const Node& one, const Node& other, int group) {
  links.push_back({one, other, group});
  links.push_back({other, one, group});
}

// The cells that share a box, and also a row or else a column, with `cell`.
std::array<CellSet, 2> segments_through(int cell) {
  const CellSet box = kGroup[box_of(cell)];
  return {box & kGroup[row_of(cell)], box & kGroup[column_of(cell)]};
}

bool is_node(CellSet cells) {
  const auto [across, down] = segments_through(cells.first());
  return cells.within(across) || cells.within(down);
}

// Links the digit's places in the group, if those in one segment leave a node over. In a box that
// is two rows, two columns, or a row and a column; in a line it is two boxes.
void add_split(std::vector<Link>& links, CellSet places, int digit, int group) {
  for (const int cell : places) {
    for (const CellSet segment : segments_through(cell)) {
      const CellSet part = places & segment;
      const CellSet remainder = places - segment;
      const bool is_new = part.first() == cell && !part.single();
      if (!is_new || remainder.empty() || !is_node(remainder)) continue;
      add_both_ways(links, {part, digit}, {remainder, digit}, group);
    }
  }
}

}  // namespace

CandidateSet excluded_by(const Grid& grid, const Node& node) {
  CandidateSet excluded;
  if (node.cells.single()) excluded.add(node.cells, grid.candidates(node.cells.first()));
  excluded[node.digit] = common_peers(node.cells) & grid.places(node.digit);
  return excluded;
}

std::vector<Link> cell_links(const Grid& grid) {
  std::vector<Link> links;
  for (const int cell : grid.cells_with(2)) {
    const int low = grid.candidates(cell).smallest();
    const int high = (grid.candidates(cell) - DigitSet::of(low)).smallest();
    add_both_ways(links, {CellSet::of(cell), low}, {CellSet::of(cell), high}, kInCell);
  }
  return links;
}

std::vector<Link> place_links(const Grid& grid, DigitSet digits) {
  std::vector<Link> links;
  links.reserve(kGroups * digits.size());
  for (const int digit : digits) {
    for (int group = 0; group < kGroups; ++group) {
      const CellSet places = grid.places(digit, group);
      if (!places.rest().single()) continue;
      add_both_ways(links, {places - places.rest(), digit}, {places.rest(), digit}, group);
    }
  }
  return links;
}

std::vector<Link> grouped_links(const Grid& grid, DigitSet digits) {
  std::vector<Link> links = place_links(grid, digits);
  for (const int digit : digits) {
    for (int group = 0; group < kGroups; ++group) {
      const CellSet places = grid.places(digit, group);
      if (places.size() > 2) add_split(links, places, digit, group);
    }
  }
  return links;
}

}  // namespace jogo::sudoku
