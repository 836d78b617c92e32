// XML and JSON, such as OpenSudoku's packs and backups: each value that is a puzzle, however many
// share a line.

#include <algorithm>

#include "core/reading/forms/named_forms.h"
#include "core/reading/grids.h"
#include "core/reading/one_line.h"

namespace jogo {
namespace {

struct MarkupValue {
  std::string text;
  int line = 0;
  bool is_promised = false;  // it follows data=, so it has to be a puzzle
};

// The pieces between quotes and tags that may be puzzles. Names and dates are shorter.
std::vector<MarkupValue> markup_values(const Sheet& sheet) {
  constexpr std::size_t kShortest = 20;
  std::vector<MarkupValue> values;
  MarkupValue value;
  bool in_comment = false;
  for (const SheetRow& row : sheet) {
    // A value may go on in the next line, unless this one is a whole puzzle, as in a <pre>.
    const bool is_entry = row.text.find_first_of("\"'") == std::string::npos &&
                          !value.is_promised && holds_puzzle(row.text, {});
    const std::string line = row.text + (is_entry ? '<' : ' ');
    for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(1)) {
      in_comment = rest.starts_with("<!--") || (in_comment && !rest.starts_with("-->"));
      if (in_comment) continue;
      if (std::string_view("\"'<>").find(rest[0]) == std::string::npos) {
        value.text += rest[0];
        continue;
      }
      const std::string text(trim(value.text));
      if (value.is_promised || text.size() >= kShortest) {
        values.push_back({text, row.line, value.is_promised});
      }
      value = {"", 0, text.ends_with(" data=") || text == "data="};
    }
  }
  return values;
}

bool is_markup(const Sheet& sheet) {
  const std::string_view first = trim(sheet[0].text);
  if (first == "[" || first == "{") return true;
  if (first.find_first_of("<[{") != 0) return false;
  std::vector<MarkupValue> puzzles = markup_values({sheet[0]});
  std::erase_if(puzzles, [](const MarkupValue& value) {
    return !value.is_promised && !holds_puzzle(value.text, {});
  });
  // "<b>Week 1</b>" is only a title.
  if (first[0] == '<') return !puzzles.empty() || first.find("</") == std::string::npos;
  // With one puzzle on its first line, JSON is a list of records, which may be of any length.
  const auto is_unsolved = [](const MarkupValue& value) {
    return value.text.find_first_of(".0x") != std::string::npos;
  };
  return first.find('"') != std::string::npos &&
         std::count_if(puzzles.begin(), puzzles.end(), is_unsolved) != 1;
}

void read_markup(const Sheet& sheet, const ReadOptions& options, std::vector<FoundPuzzle>& found) {
  for (const auto& [text, line, is_promised] : markup_values(sheet)) {
    try {
      const std::optional<Board> board = puzzle_on(text, options);
      if (!board && is_promised) throw no_puzzle_in(make_row(text, line), options);
      if (!board || (!found.empty() && solves(*board, found.back().board))) continue;
      if (!found.empty() && solves(found.back().board, *board)) {
        found.back().board = *board;
        continue;
      }
      found.push_back({*board, found.empty() ? line_numbers(sheet) : std::vector{line}, {}, true});
    } catch (const Misread& misread) {
      throw Misread(misread.cause(), misread.what(), line);
    }
  }
}

}  // namespace

const NamedForm kMarkup = {is_markup, read_markup};

}  // namespace jogo
