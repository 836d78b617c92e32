#include "core/reading/forms/named_forms.h"

#include <algorithm>
#include <array>

#include "core/games.h"
#include "core/language.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

constexpr std::array kForms = {&kTathamSave, &kPzprFile, &kSections, &kMarkup};

struct UnreadForm {
  std::string_view sign;  // in lower case; with ^ it starts the file, else it is on the bad line
  const char* name;
};

constexpr std::array<UnreadForm, 14> kUnreadForms = {{
    {"sudokupad.", translatable("a SudokuPad link")},
    {"f-puzzles.", translatable("an f-puzzles link")},
    {"penpa", translatable("a Penpa+ link")},
    {"scv7_", translatable("a packed Sudoku Coach game")},
    {"sudokuwiki.", translatable("an older packed SudokuWiki link")},
    {"puzz.link/", translatable("a puzz.link link to another kind of puzzle")},
    {"://", translatable("a web address with no cells in it")},
    {"^%pdf", translatable("a PDF document")},
    {"^{\\rtf", translatable("an RTF document")},
    {"^<!doctype html", translatable("a web page")},
    {"^<html", translatable("a web page")},
    {"^<?xml", translatable("an XML file with no row of 81 cells")},
    {"^<!doctype", translatable("an XML file with no row of 81 cells")},
    {"^{\"", translatable("a JSON file with no grid")},
}};

// Hitori has no empty cell, so a square with many of them is a Sudoku.
bool is_sudoku_of_side(const Sheet& sheet, std::size_t side) {
  constexpr std::size_t kLargestInDigits = 9;
  Lines cells;
  for (const SheetRow& row : sheet) {
    const auto fits = [&](const Lines& some) {
      return some.size() == side || some.size() == side * side;
    };
    const Lines own = fits(row.fields) ? row.fields : characters_of(join(row.fields, ""));
    if (!row.bare && fits(own)) append(cells, own);
  }
  std::size_t blanks = 0;
  for (const std::string& cell : cells) {
    if (cell.find_first_not_of(".0_-*") == std::string::npos) {
      ++blanks;
    } else if (side < kLargestInDigits &&
               parse_integer(cell).value_or(kLargestInDigits) > static_cast<int>(side)) {
      return false;
    }
  }
  return cells.size() >= side * side && blanks * 5 >= cells.size();
}

}  // namespace

std::optional<FoundForm> find_form(Sheet sheet) {
  constexpr int kMostTitles = 2;
  std::erase_if(sheet, [](const SheetRow& row) { return trim(row.text).starts_with("```"); });
  int titles = 0;
  for (auto top = sheet.begin(); top != sheet.end() && titles <= kMostTitles; ++top) {
    if (is_comment(top->text)) continue;
    const Sheet rows(top, sheet.end());
    for (const NamedForm* form : kForms) {
      if (form->recognises(rows)) return FoundForm{form, rows};
    }
    ++titles;
  }
  return std::nullopt;
}

const Game& game_called(std::string_view name, int line, const ReadOptions& options) {
  const Game* game = find_game(lower_case(name));
  if (game != nullptr && options.allows(game)) return *game;
  const Lines wanted = options.game != nullptr ? Lines{options.game->name()} : game_names();
  throw Misread("not-a-puzzle",
                tr("This is a puzzle of \"{}\", and only {} can be read.", excerpt(name),
                   join_with_and(wanted)),
                line);
}

Misread by_its_name(const Misread& misread, const Sheet& sheet) {
  for (const std::size_t side : {25, 16, 12, 6, 4}) {
    if (!is_sudoku_of_side(sheet, side)) continue;
    return {"variant", tr("This is a Sudoku of {0} by {0}, and only 9 by 9 is read.", side)};
  }
  const bool is_unknown = std::string_view(misread.cause()) == "not-a-puzzle";
  for (const SheetRow& row : sheet) {
    const bool is_first = &row == sheet.data();
    const std::string text = "^" + lower_case(trim(row.text));
    for (const auto& [sign, name] : kUnreadForms) {
      const bool applies = sign[0] == '^' ? is_first : is_unknown && row.line == misread.line();
      if (!applies || text.find(sign) == std::string::npos) continue;
      return {"unread-form", tr("This is {}, which this program does not read.", tr(name)),
              row.line};
    }
  }
  return misread;
}

}  // namespace jogo
