#include <algorithm>

#include "core/game.h"
#include "core/language.h"
#include "core/text/unicode.h"
#include "core/text/wrap.h"
#include "replay/grading/class_summary.h"
#include "replay/reports/reports.h"

namespace jogo {
namespace {

constexpr std::size_t kMostTroubles = 5;

Lines cells_of(const Row& row) {
  const Time seconds = row.active_seconds();
  return {printable(row.student),
          row.puzzle_name,
          row.solved ? tr("yes") : tr("no"),
          fmt::format("{:.1f}", row.score()),
          fmt::format("{}/{}", row.own_cells, row.open_cells),
          std::to_string(row.assisted_cells),
          std::to_string(row.moves),
          std::to_string(row.count(Verdict::mistake)),
          std::to_string(row.undone),
          std::to_string(row.hints),
          fmt::format("{}:{:02}", seconds / 60, seconds % 60),
          join(flag_codes(row.flags), " ")};
}

std::string aligned(const std::vector<Lines>& table) {
  constexpr std::size_t kFirstNumber = 3;
  constexpr int kWidestColumn = 40;  // one very long name is not to push every row aside
  std::vector<int> widths(table[0].size());
  for (const Lines& cells : table) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      widths[at] = std::max(widths[at], std::min(display_width(cells[at]), kWidestColumn));
    }
  }
  std::string text;
  for (const Lines& cells : table) {
    std::string line;
    for (std::size_t at = 0; at + 1 < cells.size(); ++at) {
      const std::string gap(std::max(widths[at] - display_width(cells[at]), 0), ' ');
      line += (at < kFirstNumber ? cells[at] + gap : gap + cells[at]) + "  ";
    }
    line += cells.back();
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

// Students of whom there is the same to say share a line.
Lines things_to_look_at(const Report& report) {
  std::map<std::pair<Flag, std::set<std::string>>, Lines> students;
  for (const Row& row : report.rows) {
    for (const auto& [flag, evidence] : row.flags) {
      Lines& names = students[{flag, evidence.names}];
      if (names.empty() || names.back() != printable(row.student))
        names.push_back(printable(row.student));
    }
  }
  Lines lines;
  for (const auto& [flag, names] : students) {
    lines.push_back(
        fmt::format("{}: {}", join(names, ", "), flag_sentence(flag.first, {flag.second})));
  }
  return lines;
}

// Only cells where more than one student went wrong say something about the class.
Lines troublesome_cells(const Report& report) {
  std::map<std::pair<std::size_t, Cell>, int> students;
  for (const Row& row : report.rows) {
    for (const Cell cell : row.wrong_cells) ++students[{*row.puzzle, cell}];
  }
  std::multimap<int, std::pair<std::size_t, Cell>, std::greater<>> worst_first;
  for (const auto& [place, count] : students) worst_first.emplace(count, place);
  Lines lines;
  for (const auto& [count, place] : worst_first) {
    if (count < 2 || lines.size() == kMostTroubles) break;
    const Puzzle& puzzle = report.puzzles[place.first];
    lines.push_back(tr("{} students made a mistake at {} of {}.", count,
                       puzzle.board.game().cell_name(place.second), puzzle.name));
  }
  return lines;
}

Lines missed_techniques(const Report& report) {
  Lines lines;
  for (const TechniqueTally& tally : technique_tallies(report)) {
    if (tally.erred.empty() || lines.size() == kMostTroubles) break;
    lines.push_back(tr_count("{} student passed over \"{}\" in {}.",
                             "{} students passed over \"{}\" in {}.",
                             static_cast<long long>(tally.erred.size()),
                             technique_title(*tally.game, tally.code), tally.game->name()));
  }
  return lines;
}

std::string section(const std::string& title, const Lines& sentences, int columns) {
  if (sentences.empty()) return "";
  std::string text = "\n" + title + "\n";
  for (const std::string& sentence : sentences) text += wrapped("- " + sentence, columns);
  return text;
}

}  // namespace

std::string table_report(const Report& report, int columns) {
  if (report.rows.empty()) return "";
  std::vector<Lines> table = {{tr("Student"), tr("Puzzle"), tr("Solved"), tr("Score"), tr("Own"),
                               tr("Assisted"), tr("Moves"), tr("Mistakes"), tr("Undone"),
                               tr("Hints"), tr("Active"), tr("Flags")}};
  for (const Row& row : report.rows) table.push_back(cells_of(row));
  std::string text = aligned(table) + "\n";
  for (const std::string& sentence : scoring_sentences(report)) text += wrapped(sentence, columns);
  return text + section(tr("Things to look at"), things_to_look_at(report), columns) +
         section(tr("Cells where the class went wrong"), troublesome_cells(report), columns) +
         section(tr("The easiest step, when a mistake or a leap was made instead"),
                 missed_techniques(report), columns);
}

}  // namespace jogo
