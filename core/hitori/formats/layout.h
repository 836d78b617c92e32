#pragma once

#include <optional>

#include "core/hitori/formats/rows.h"

namespace jogo::hitori {

// Finds where the grids of a Hitori file stand, among titles and other programs' histories.

// Where a grid stands among the lines.
struct Place {
  std::size_t first = 0;  // its header, or its top row if it has none
  std::size_t top = 0;
  Size size{};

  bool has_header() const { return first != top; }
  std::size_t end() const { return top + size.rows; }
};

// How many lines from `top` on are rows of that width, spelled as the first is.
int rows_of_width(const GridLines& lines, std::size_t top, int columns);

// The first header, unless a grid starts above it.
std::optional<Header> first_header(const GridLines& lines);
// Whether the lines below a header are sound rows of its width, as far as the text goes.
bool fits(const GridLines& lines, const Header& header);
Place place_below(const GridLines& lines, const Header& header);

// For a grid with no header: its top row, and how far it goes from there.
std::optional<std::size_t> first_row(const GridLines& lines);
Place place_from(const GridLines& lines, std::size_t top);

// The puzzle at `place` once more, soon after `from`: other programs save a game as several grids.
std::optional<Place> copy_after(const GridLines& lines, const Place& place, std::size_t from);
// Another puzzle, laid out as the one at `model`. A history of moves must not pass for one.
std::optional<Place> next_place(const GridLines& lines, const Place& model, std::size_t from);

}  // namespace jogo::hitori
