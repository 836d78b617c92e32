#include "console/render.h"

#include <algorithm>

#include "console/drawing.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

std::string words_in(const View& view, int columns) {
  const auto overflows = [&](const std::string& line) {
    return columns > 0 && display_width(line) > columns;
  };
  const bool is_narrow = !view.narrow_listing.empty() &&
                         std::any_of(view.listing.begin(), view.listing.end(), overflows);
  Lines lines = is_narrow ? view.narrow_listing : view.listing;
  for (const Table& table : view.tables) {
    std::vector<std::pair<std::string, std::string>> rows;
    rows.reserve(table.rows.size());
    for (const Lines& row : table.rows) rows.emplace_back(row.front(), row.back());
    append(lines, two_columns(rows, columns));
  }
  std::string words;
  for (const std::string& line : lines) words += line + '\n';
  for (const std::string& sentence : view.sentences) words += wrapped(sentence, columns);
  return words;
}

}  // namespace

std::string render(const View& view, const Screen& screen) {
  std::string words = words_in(view, screen.columns);
  const bool always = view.redraw == View::Redraw::always;
  const bool is_due = always || (view.redraw == View::Redraw::on_a_screen && screen.terminal);
  if (!view.scene || !is_due) return words;

  const Scene& scene = *view.scene;
  Highlights highlights{std::nullopt, scene.cells_with(Role::changed),
                        scene.cells_with(Role::pattern), scene.cells_with(Role::at_fault)};
  for (const Cell cell : scene.cells_with(Role::selected)) highlights.selected = cell;
  const std::string drawing = draw_board(scene.board, highlights, screen);
  // A long explanation after the board would push it off the screen.
  constexpr std::size_t kMostSentencesBelow = 6;
  return always && view.sentences.size() > kMostSentencesBelow ? words + drawing : drawing + words;
}

}  // namespace jogo
