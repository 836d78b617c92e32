#include "repl/cursor/frame.h"

#include <algorithm>

#include "core/text/unicode.h"

namespace jogo {
namespace {

constexpr int kRulerLines = 1;

// One direction of a viewport, which keeps its first `fixed` lines or columns in place.
struct Axis {
  int fixed;
  int room;
  int length;

  // A neighbour on each side stays in sight too, and so does the frame at either end.
  int scrolled_to(int scrolled, int first, int size) const {
    constexpr int kAround = 2;
    scrolled = std::min(scrolled, first - kAround - fixed);
    scrolled = std::max(scrolled, first + size + kAround - room);
    scrolled = std::min(scrolled, first - fixed);  // in a tiny window, the cell comes first
    return std::clamp(scrolled, 0, std::max(length - room, 0));
  }
};

Spans with_cursor(const Spans& line, const Drawing::Spot& spot) {
  Spans marked = slice(line, 0, spot.column);
  for (const Span& span : slice(line, spot.column, spot.width)) {
    marked.push_back({span.text, span.style + ";7"});
  }
  append(marked, slice(line, spot.column + spot.width, width_of(line)));
  return marked;
}

}  // namespace

Spans slice(const Spans& line, int first, int width) {
  Spans part;
  int column = 0;
  for (const Span& span : line) {
    Span kept{"", span.style};
    for (std::string_view rest = span.text; !rest.empty();) {
      std::string character;
      append_utf8(character, take_character(rest));
      const bool has_begun = column >= first;
      column += display_width(character);
      if (has_begun && column <= first + width) kept.text += character;
    }
    if (!kept.text.empty()) part.push_back(std::move(kept));
  }
  return part;
}

Viewport::~Viewport() = default;

std::vector<Spans> Viewport::show(Drawing drawing, int cursor, Size room) {
  drawing_ = std::move(drawing);
  room_ = room;
  const Drawing::Spot& spot = drawing_.spots[cursor];
  const Axis down{kRulerLines, room.rows, static_cast<int>(drawing_.lines.size())};
  const Axis across{drawing_.margin + 1, room.columns, width_of(drawing_.lines[spot.line])};
  scrolled_ = {down.scrolled_to(scrolled_.line, spot.line, spot.height),
               across.scrolled_to(scrolled_.column, spot.column, spot.width)};

  std::vector<Spans> lines;
  for (int place = 0; place < std::min(down.room, down.length); ++place) {
    const int source = place < down.fixed ? place : place + scrolled_.line;
    const bool has_cursor = source >= spot.line && source < spot.line + spot.height;
    const Spans& bare = drawing_.lines[source];
    const Spans line = has_cursor ? with_cursor(bare, spot) : bare;
    lines.push_back(slice(line, 0, std::min(across.fixed, across.room)));
    append(lines.back(), slice(line, across.fixed + scrolled_.column, across.room - across.fixed));
  }
  return lines;
}

Point Viewport::place_of(int cell) const {
  const Drawing::Spot& spot = drawing_.spots[cell];
  return {spot.line - scrolled_.line, spot.column - scrolled_.column};
}

std::optional<int> Viewport::cell_at(Point point) const {
  const bool is_on_names = point.line < kRulerLines || point.column <= drawing_.margin;
  if (is_on_names || point.line >= room_.rows) return std::nullopt;
  for (int cell = 0; cell < static_cast<int>(drawing_.spots.size()); ++cell) {
    const Point corner = place_of(cell);
    const Drawing::Spot& spot = drawing_.spots[cell];
    // The space after a cell counts as a part of it.
    if (point.line >= corner.line && point.line < corner.line + spot.height &&
        point.column >= corner.column && point.column <= corner.column + spot.width) {
      return cell;
    }
  }
  return std::nullopt;
}

}  // namespace jogo
