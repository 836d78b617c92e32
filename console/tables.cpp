#include "console/tables.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text/unicode.h"
#include "core/text/wrap.h"

namespace jogo {
namespace {

constexpr int kColumnGap = 2;

// The widest column gives way first, but never so far that a word would break.
std::vector<int> column_widths(const std::vector<Lines>& rows, int columns) {
  std::vector<int> widths;
  std::vector<int> least;
  for (const Lines& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    least.resize(widths.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
      for (const std::string& word : words_of(row[column])) {
        least[column] = std::max(least[column], display_width(word));
      }
    }
  }
  const int gaps = kColumnGap * static_cast<int>(widths.size());
  while (columns > 0 && widths != least &&
         std::accumulate(widths.begin(), widths.end(), gaps) >= columns) {
    int* widest = nullptr;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const bool is_wider = widest == nullptr || widths[column] > *widest;
      if (widths[column] > least[column] && is_wider) widest = &widths[column];
    }
    if (widest != nullptr) --*widest;
  }
  return widths;
}

Lines row_lines(const Lines& row, const std::vector<int>& widths) {
  Lines lines;
  int start = kColumnGap;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const Lines pieces = wrapped_lines(row[column], widths[column] + 1);
    lines.resize(std::max(lines.size(), pieces.size()));
    for (std::size_t line = 0; line < pieces.size() && !row[column].empty(); ++line) {
      lines[line].append(std::max(start - display_width(lines[line]), 1), ' ') += pieces[line];
    }
    start += widths[column] + kColumnGap;
  }
  return lines;
}

}  // namespace

Lines table_lines(const Table& table, int columns) {
  Lines lines = table.title.empty() ? Lines() : wrapped_lines(table.title, columns);
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const Lines& row : table.rows) {
    if (row.size() == 2) pairs.emplace_back(row[0], row[1]);
  }
  if (table.headings.empty() && pairs.size() == table.rows.size()) {
    append(lines, two_columns(pairs, columns));
    return lines;
  }
  std::vector<Lines> rows = table.rows;
  if (!table.headings.empty()) rows.insert(rows.begin(), table.headings);
  const std::vector<int> widths = column_widths(rows, columns);
  for (const Lines& row : rows) append(lines, row_lines(row, widths));
  return lines;
}

Lines two_columns(const std::vector<std::pair<std::string, std::string>>& rows, int columns) {
  constexpr int kWidestFirst = 24;
  constexpr int kNarrowestSecond = 30;
  int indent = 0;
  for (const auto& row : rows) {
    const int width = display_width(row.first);
    if (width <= kWidestFirst) indent = std::max(indent, width + 4);
  }
  if (columns > 0 && columns - indent < kNarrowestSecond) indent = 6;

  Lines lines;
  for (const auto& [first, second] : rows) {
    std::string lead = "  " + first;
    // What does not fit its column gets a line to itself.
    if (display_width(lead) + 2 > indent) lines.push_back(std::exchange(lead, ""));
    for (const std::string& piece : wrapped_lines(second, std::max(columns - indent, 0))) {
      lead.append(indent - display_width(lead), ' ');
      lines.push_back(std::exchange(lead, "") + piece);
    }
  }
  return lines;
}

}  // namespace jogo
