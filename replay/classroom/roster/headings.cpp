// Telling a row of headings from a student, whatever its language.

#include <algorithm>

#include "replay/classroom/roster/columns.h"
#include "replay/classroom/roster/looks.h"

namespace jogo {
namespace {

constexpr std::size_t kMostRowsAbove = 10;
constexpr std::size_t kRowsSampled = 20;

std::size_t filled_cells(const Record& record) {
  return record.cells.size() - std::count(record.cells.begin(), record.cells.end(), "");
}

// The look of nearly all of a column's cells in the first rows; else `other`.
Look usual_look(std::span<const Record> rows, std::size_t column) {
  std::vector<Look> looks;
  for (const Record& row : rows.first(std::min(rows.size(), kRowsSampled))) {
    if (look_of(row.cell(column)) != Look::blank) looks.push_back(look_of(row.cell(column)));
  }
  if (looks.empty()) return Look::blank;
  for (const Look look : {Look::email, Look::number, Look::words}) {
    if (4 * std::count(looks.begin(), looks.end(), look) >= 3 * std::ssize(looks)) return look;
  }
  return Look::other;
}

// How many of a row's cells speak for its being the headings of the rows below.
int evidence_for(const Record& row, std::span<const Record> below) {
  int known = 0;
  int unlike = 0;  // words over a column of numbers or addresses
  bool has_data = false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string& cell = row.cells[column];
    const Look look = look_of(cell);
    if (look == Look::blank) continue;
    if (look == Look::email) return 0;
    const Look usual = usual_look(below, column);
    const Purpose purpose = purpose_of_heading(cell);
    // "No" and "Student" may be answers, and "Sid" and "Nota" names.
    const bool is_doubtful = purpose == Purpose::other || purpose == Purpose::number ||
                             purpose == Purpose::id || (purpose == Purpose::student && column > 0);
    if (purpose != Purpose::unknown && !is_doubtful) ++known;
    if (usual == Look::email || (usual == Look::number && look != Look::number)) ++unlike;
    if (look == Look::number && usual == Look::number) has_data = true;
  }
  // A lone cell over a table is its title, and a lone name over one number is a student.
  const bool is_lone = filled_cells(row) == 1 && (below.size() < 2 || filled_cells(below[0]) > 1);
  if (has_data) return known > 1 ? known : 0;
  return known + (is_lone && known == 0 ? 0 : unlike);
}

}  // namespace

std::optional<std::size_t> find_headings(std::span<const Record> records) {
  std::optional<std::size_t> best;
  int most = 0;
  std::size_t widest_above = 0;
  for (std::size_t at = 0; at < std::min(records.size(), kMostRowsAbove); ++at) {
    const int evidence = evidence_for(records[at], records.subspan(at + 1));
    const std::size_t width = filled_cells(records[at]);
    // What stands above the headings is narrower than they are, or short beside the list.
    const bool is_early = width == 1 && widest_above == 1 && 2 * at < records.size() &&
                          purpose_of_heading(join(records[at].cells, "")) != Purpose::unknown;
    if (evidence > most && (width > widest_above || evidence > 2 || is_early)) {
      best = at;
      most = evidence;
    }
    widest_above = std::max(widest_above, width);
  }
  return best;
}

}  // namespace jogo
