#include "core/sudoku/techniques/combinations.h"

namespace jogo::sudoku {
namespace {

struct Combiner {
  const Table& table;
  int width;
  const Examine& examine;

  // Adds `missing` more of the `spare` rows to those chosen, in every way.
  Found extend(DigitSet rows, DigitSet entries, DigitSet spare, int missing) const {
    if (missing == 0)
      return count_bits(entries.bits()) == width ? examine(rows, entries) : std::nullopt;
    for (const int row : DigitSet(spare)) {
      spare -= DigitSet::of(row);
      const DigitSet wider = entries | table[row - 1];
      if (count_bits(wider.bits()) > width) continue;
      if (Found found = extend(rows | DigitSet::of(row), wider, spare, missing - 1)) return found;
    }
    return std::nullopt;
  }
};

// The cells of each group, in order.
constexpr auto kMembers = [] {
  std::array<std::array<int, kSide>, kGroups> members{};
  for (int group = 0; group < kGroups; ++group) {
    int position = 0;
    for (const int cell : kGroup[group]) members[group][position++] = cell;
  }
  return members;
}();

}  // namespace

CellSet cells_at(int group, DigitSet positions) {
  CellSet cells;
  for (const int position : positions) cells |= CellSet::of(kMembers[group][position - 1]);
  return cells;
}

DigitSet positions_in(int group, CellSet cells) {
  DigitSet positions;
  for (const int cell : cells& kGroup[group]) {
    const int row = cell / kSide;
    const int column = cell % kSide;
    const int in_box = row % kBoxSide * kBoxSide + column % kBoxSide;
    positions |= DigitSet::of(1 + (is_box(group) ? in_box : group < kFirstColumn ? column : row));
  }
  return positions;
}

Table candidates_in(const Grid& grid, int group) {
  Table table;
  for (int index = 0; index < kSide; ++index)
    table[index] = grid.candidates(kMembers[group][index]);
  return table;
}

Found find_combination(const Table& table, int size, int width, const Examine& examine) {
  DigitSet usable;
  for (const int row : DigitSet::all()) {
    const int entries = count_bits(table[row - 1].bits());
    if (entries >= 2 && entries <= width) usable |= DigitSet::of(row);
  }
  if (count_bits(usable.bits()) < size) return std::nullopt;
  return Combiner{table, width, examine}.extend({}, {}, usable, size);
}

}  // namespace jogo::sudoku
