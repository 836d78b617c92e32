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
    for (std::string_view rest = row.text; !rest.empty(); rest.remove_prefix(1)) {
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
    value.text += ' ';
  }
  return values;
}

bool is_markup(const Sheet& sheet) {
  const std::string_view first = trim(sheet[0].text);
  if (first.starts_with('<') || first == "[" || first == "{") return true;
  if (!first.starts_with('[') && !first.starts_with('{')) return false;
  // With one puzzle on its first line, JSON is a list of records, which may be of any length.
  const std::vector<MarkupValue> values = markup_values({sheet[0]});
  const auto is_unsolved = [](const MarkupValue& value) {
    return value.text.find_first_of(".0x") != std::string::npos && holds_puzzle(value.text, {});
  };
  return first.find('"') != std::string::npos &&
         std::count_if(values.begin(), values.end(), is_unsolved) != 1;
}

void read_markup(const Sheet& sheet, const ReadOptions& options, std::vector<FoundPuzzle>& found) {
  for (const auto& [text, line, is_promised] : markup_values(sheet)) {
    try {
      const std::optional<Board> board = puzzle_on(text, options);
      if (!board && is_promised) throw no_puzzle_in(make_row(text, line), options);
      if (!board || (!found.empty() && solves(*board, found.back().board))) continue;
      found.push_back({*board, found.empty() ? line_numbers(sheet) : std::vector{line}, {}, true});
    } catch (const Misread& misread) {
      throw Misread(misread.cause(), misread.what(), line);
    }
  }
}

}  // namespace

const NamedForm kMarkup = {is_markup, read_markup};

}  // namespace jogo
