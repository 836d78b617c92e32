#include "core/sudoku/commands.h"

#include <algorithm>

#include "core/language.h"
#include "core/refusal.h"
#include "core/sudoku/formats/formats.h"
#include "core/sudoku/grid.h"
#include "core/sudoku/listings.h"
#include "core/sudoku/names.h"
#include "core/sudoku/rules.h"
#include "core/sudoku/techniques/ladder.h"
#include "core/sudoku/withdrawal.h"
#include "core/text/unicode.h"
#include "core/tutor.h"

namespace jogo::sudoku {
namespace {

// What a command is given to work with.
struct Request {
  const Board& board;
  std::string_view arguments;
  const Stop& stop;
};

// The digits of "001", "0 0 1" or "[0][0][1]". None if anything else is among them.
std::vector<int> digits_in(std::string_view text) {
  constexpr std::string_view kSeparators = " \t,[]()";
  std::vector<int> digits;
  for (const char c : text) {
    if (is_digit(c)) {
      digits.push_back(c - '0');
    } else if (kSeparators.find(c) == std::string_view::npos) {
      return {};
    }
  }
  return digits;
}

Cell cell_of(int x, int y) {
  if (x < kSide && y < kSide) return {y, x};
  throw Refusal("off-board", tr("[{},{}] is off the board: x and y go from 0 to 8.", x, y));
}

// Reads the XYV of `w` and `r`. `usage` is the message for anything else.
Candidate parse_move(const Request& request, const char* usage) {
  const std::vector<int> digits = digits_in(request.arguments);
  if (digits.size() != 3) throw Refusal("bad-argument", tr(usage));
  const Cell cell = cell_of(digits[0], digits[1]);
  if (request.board[cell].fixed) {
    throw Refusal("given", tr("{} is a given, and cannot change.", cell_name(index_of(cell))));
  }
  return {index_of(cell), digits[2]};
}

Outcome write(const Request& request) {
  const auto [index, digit] = parse_move(
      request, translatable("w takes a column and a row from 0 to 8, then a digit from 1 to 9, "
                            "or 0 to erase: w204 writes 4 in [2,0]."));
  const Cell cell = cell_at(index);
  const Mark before = request.board[cell].mark;
  if (before.value == digit) {
    return {.sentences = {digit == 0 ? tr("{} is already empty.", cell_name(index))
                                     : tr("{} already holds {}.", cell_name(index), digit)}};
  }
  const Actor actor = digit == 0 ? Actor::nobody : Actor::player;
  Outcome outcome = {.changes = {set_value(request.board, cell, digit, actor)}};
  if (!before.decided()) return outcome;

  Board after = request.board;
  apply_changes(outcome.changes, after);
  CellSet restored;
  for (const Change& change : withdrawals(request.board, after, request.stop)) {
    restored |= CellSet::of(index_of(change.cell));
    if (change.cell == cell) {
      outcome.changes.front().after = change.after;
    } else {
      outcome.changes.push_back(change);
    }
  }
  if (!restored.empty()) {
    outcome.sentences = {
        tr("Candidates that the program had ruled out are back in {}.", cell_list(restored))};
  }
  return outcome;
}

Outcome remove(const Request& request) {
  const char* usage = translatable(
      "r takes a column and a row from 0 to 8, then a digit from 1 to 9: "
      "r204 removes the candidate 4 from [2,0].");
  const auto [index, digit] = parse_move(request, usage);
  if (digit == 0) throw Refusal("bad-argument", tr(usage));
  const Mark before = request.board[cell_at(index)].mark;
  if (before.decided()) {
    throw Refusal("filled", tr("{} is filled, so it has no candidates.", cell_name(index)));
  }
  if (!Grid(request.board).candidates(index).has(digit)) {
    return {.sentences = {tr("{} is not a candidate of {}.", digit, cell_name(index))}};
  }
  Mark after = before;
  after.removed |= DigitSet::of(digit);
  return {.changes = {{cell_at(index), before, after}},
          .sentences = {tr("Removed the candidate {} from {}.", digit, cell_name(index))}};
}

Outcome show_candidates(const Request& request) {
  return {.listing = list_candidates(request.board)};
}

Outcome show_notes(const Request& request) {
  Outcome outcome = {.listing = draw_notes(request.board, 0, kSide)};
  for (int first = 0; first < kSide; first += kBoxSide) {
    append(outcome.narrow_listing, draw_notes(request.board, first, first + kBoxSide));
  }
  return outcome;
}

Outcome show_groups(const Request& request) {
  return {.listing = list_groups(request.board)};
}

Outcome infer(const Request& request) {
  return assist(request.board, request.stop);
}

Outcome show_line(const Request& request) {
  const std::vector<Violation> faults = review(request.board).violations;
  const std::string advice =
      !faults.empty() && faults.front().rule == "duplicate"
          ? tr("A digit repeats in a group, so jogo would refuse that line. "
               "Only g NAME keeps the history and tells guesses from givens.")
          : tr("Give that line to jogo to restart here, with every digit as a given. "
               "Only g NAME keeps the history and tells guesses from givens.");
  return {.sentences = {advice}, .listing = {format().solution_line(request.board)}};
}

struct Command {
  CommandHelp help;
  Outcome (*run)(const Request&);
};

constexpr std::array<Command, 7> kCommands = {{
    {{"w", "write", "XYV", translatable("Writes V in column X, row Y; V = 0 erases.")}, write},
    {{"r", "remove", "XYV", translatable("Removes the candidate V from column X, row Y.")}, remove},
    {{"c", "candidates", "", translatable("Lists the candidates of each cell.")}, show_candidates},
    {{"", "notes", "", translatable("Draws the pencil-mark grid.")}, show_notes},
    {{"g", "groups", "", translatable("Lists the 27 groups with their cells.")}, show_groups},
    {{"i", "infer", "", translatable("Makes the easiest deduction; so does Enter alone.")}, infer},
    {{"s", "string", "", translatable("Prints the 81 characters of this position.")}, show_line},
}};

std::string why_no_step(const Board& board, const Stop& stop) {
  const Review standing = review(board);
  if (standing.standing == Review::Standing::solved) return tr("The puzzle is already solved.");
  if (standing.standing == Review::Standing::broken) {
    return broken_sentence();
  }
  if (stop()) return tr("Stopped before a deduction was found.");
  const Solutions::Count count = solve(board).count;
  if (count == Solutions::Count::none) {
    return tr("No deduction is left: the board has no solution as it stands.");
  }
  if (count == Solutions::Count::multiple) {
    return tr("No deduction is left: the board has several solutions, so the choice is yours.");
  }
  return tr("No technique that the program knows applies here. R solves the puzzle by search.");
}

}  // namespace

std::vector<CommandHelp> commands() {
  std::vector<CommandHelp> helps;
  helps.reserve(kCommands.size());
  for (const Command& command : kCommands) helps.push_back(command.help);
  return helps;
}

std::vector<Pen> pens() {
  std::vector<Pen> all;
  for (const int digit : DigitSet::all()) {
    all.push_back({static_cast<char>('0' + digit), digit, std::to_string(digit)});
  }
  return all;
}

std::optional<std::string> line_for(const Action& action) {
  if (action.kind == Action::Kind::restore) return std::nullopt;
  return fmt::format("{}{}{}{}", action.kind == Action::Kind::set ? 'w' : 'r', action.cell.column,
                     action.cell.row, action.value);
}

std::optional<Outcome> decide(const Board& board, std::string_view line, const Stop& stop) {
  if (line.empty()) line = "i";
  const std::string word(line.begin(), std::find_if_not(line.begin(), line.end(), is_letter));
  const std::string_view arguments = trim(line.substr(word.size()));
  const bool saves = lower_case(word) == "g" && !arguments.empty();
  if (word.empty() || saves) return std::nullopt;

  for (const auto& [help, run] : kCommands) {
    // "R204" removes a candidate, since `R` for solve takes nothing after it.
    if (!help.is_called(arguments.empty() ? word : lower_case(word))) continue;
    if (!arguments.empty() && std::string_view(help.arguments).empty()) {
      throw Refusal("bad-argument", tr("\"{}\" takes nothing after it.", word));
    }
    Outcome outcome = run({board, arguments, stop});
    outcome.command = help.word;
    return outcome;
  }
  return std::nullopt;
}

Outcome assist(const Board& board, const Stop& stop) {
  const std::optional<Step> step = next_step(board, stop);
  if (!step) return {.actor = Actor::program, .sentences = {why_no_step(board, stop)}};
  return outcome_of(board.game(), *step);
}

Cell parse_cell(std::string_view text) {
  const std::vector<int> digits = digits_in(text);
  if (digits.size() == 2) return cell_of(digits[0], digits[1]);
  throw Refusal("bad-cell", tr("\"{}\" is not a cell. Give its column and then its row, each from "
                               "0 to 8, as in 20.",
                               excerpt(text)));
}

}  // namespace jogo::sudoku
