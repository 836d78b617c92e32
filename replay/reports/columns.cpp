#include "replay/reports/columns.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text/unicode.h"
#include "core/text/wrap.h"

namespace jogo {
namespace {

constexpr int kGap = 2;

int width_of(const Column& column) {
  int width = 0;
  for (const std::string& cell : column.cells) width = std::max(width, display_width(cell));
  return width;
}

std::string padded(const std::string& cell, int width, bool is_number) {
  const std::string spaces(std::max(width - display_width(cell), 0), ' ');
  return (is_number ? spaces + cell : cell + spaces) + std::string(kGap, ' ');
}

std::string ended(const std::string& line) {
  return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace

std::string set_in_columns(std::vector<Column> columns, int width, Lines& left_out) {
  constexpr int kWidestName = 40;  // one very long name is not to push every row aside
  constexpr std::size_t kFewestColumns = 2;
  for (Column& column : columns) column.cells.insert(column.cells.begin(), column.heading);
  const Lines remarks = columns.back().cells;
  columns.pop_back();
  std::vector<int> widths;
  widths.reserve(columns.size());
  for (const Column& column : columns) widths.push_back(width_of(column));
  widths[0] = std::min(widths[0], width == 0 ? kWidestName : std::min(kWidestName, width / 3));
  const auto used = [&] {
    return std::accumulate(widths.begin(), widths.end(), kGap * static_cast<int>(widths.size()));
  };
  while (width > 0 && used() - kGap >= width && widths.size() > kFewestColumns) {
    widths.pop_back();
    left_out.insert(left_out.begin(), columns[widths.size()].heading);
  }
  const bool remarks_fit = width == 0 || used() + width_of({.cells = remarks}) < width;

  std::string text;
  for (std::size_t row = 0; row < remarks.size(); ++row) {
    std::string line = columns[0].cells[row];
    if (width > 0 && display_width(line) > widths[0])
      text += wrapped(std::exchange(line, ""), width);
    line = padded(line, widths[0], false);
    for (std::size_t at = 1; at < widths.size(); ++at) {
      line += padded(columns[at].cells[row], widths[at], columns[at].is_number);
    }
    text += ended(remarks_fit ? line + remarks[row] : line);
    if (!remarks_fit && row > 0 && !remarks[row].empty()) {
      text += wrapped("  " + remarks[0] + ": " + remarks[row], width);
    }
  }
  return text;
}

}  // namespace jogo
