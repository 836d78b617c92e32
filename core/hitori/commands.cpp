#include "core/hitori/commands.h"

#include "core/hitori/names.h"
#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"

namespace jogo::hitori {
namespace {

constexpr CommandHelp kSelect = {"", "select", translatable("CELL"),
                                 translatable("Select a cell. Its name alone will do: e5.")};
constexpr CommandHelp kWhiten = {"b", "white", translatable("[CELL]"),
                                 translatable("Paint a cell white, or the selected one.")};
constexpr CommandHelp kCross = {"r", "cross", translatable("[CELL]"),
                                translatable("Cross a cell out, or the selected one.")};
constexpr CommandHelp kQuit = {"s", "quit", "", translatable("Quit.")};

Outcome select(const Board& board, Cell cell) {
  const Grid grid(board);
  const Spot spot = grid.spot_of(cell);
  Outcome outcome = {.command = kSelect.word, .selects = cell};
  if (grid.symbol(spot) == 0) {
    outcome.sentences = {tr("{} is crossed, and its symbol is unknown.", cell_name(cell))};
    return outcome;
  }
  const char* sentence = translatable("{} holds '{}' and is undecided.");
  if (grid.is_white(spot)) sentence = translatable("{} holds '{}' and is white.");
  if (grid.is_crossed(spot)) sentence = translatable("{} holds '{}' and is crossed.");
  outcome.sentences = {tr(sentence, cell_name(cell), symbol_name(grid, spot))};
  return outcome;
}

// `b` or `r`, on the cell that `argument` names or else on the selection.
Outcome mark(const Board& board, std::optional<Cell> selection, const CommandHelp& command,
             std::string_view argument) {
  const std::optional<Cell> cell = argument.empty() ? selection : parse_cell(board, argument);
  if (!cell) {
    throw Refusal("no-selection",
                  tr("No cell is selected. Name one, as in \"{} a1\".", command.letter));
  }
  const bool white = &command == &kWhiten;
  const int value = white ? kWhite : kCrossed;
  Outcome outcome = {.command = command.word};
  if (board[*cell].mark.value == value) {
    outcome.sentences = {white ? tr("{} is already white.", cell_name(*cell))
                               : tr("{} is already crossed.", cell_name(*cell))};
  } else if (board[*cell].fixed) {
    throw Refusal("fixed-cell",
                  tr("{} came crossed in the puzzle's file, so its symbol is unknown and it "
                     "cannot be white.",
                     cell_name(*cell)));
  } else {
    outcome.changes = {set_value(board, *cell, value, Actor::player)};
  }
  return outcome;
}

// A line of one word: `e5`, or `be5` on a board that has no column be.
std::optional<Outcome> decide_by_cell(const Board& board, std::string_view word) {
  const std::optional<Cell> cell = read_cell(word);
  const bool names_a_column = cell && cell->column < board.size().columns;
  if (!names_a_column && read_cell(word.substr(1))) {
    for (const CommandHelp* command : {&kWhiten, &kCross}) {
      if (lower_case(word.substr(0, 1)) == command->letter) {
        return mark(board, std::nullopt, *command, word.substr(1));
      }
    }
  }
  if (!cell) return std::nullopt;
  return select(board, parse_cell(board, word));
}

}  // namespace

std::vector<CommandHelp> commands() {
  return {kSelect, kWhiten, kCross, kQuit};
}

std::vector<Pen> pens() {
  return {{*kWhiten.letter, kWhite, tr("white")}, {*kCross.letter, kCrossed, tr("crossed")}};
}

std::optional<std::string> line_for(const Action& action) {
  if (action.kind != Action::Kind::set || action.value == kUndecided) return std::nullopt;
  const CommandHelp& command = action.value == kWhite ? kWhiten : kCross;
  return fmt::format("{} {}", command.letter, cell_name(action.cell));
}

Cell parse_cell(const Board& board, std::string_view text) {
  const std::optional<Cell> cell = read_cell(text);
  if (!cell) {
    throw Refusal("bad-cell",
                  tr("\"{}\" is not a cell. A cell is a column letter and a row number, as in a1.",
                     excerpt(text)));
  }
  if (!board.contains(*cell)) {
    throw Refusal("off-board", tr("{} is off the board, which goes from a1 to {}.", excerpt(text),
                                  cell_name(board.cell_at(board.size().area() - 1))));
  }
  return *cell;
}

std::optional<Outcome> decide(const Board& board, std::optional<Cell> selection,
                              std::string_view line) {
  const std::vector<std::string> words = words_of(line);
  if (words.empty() || line == "R") return std::nullopt;  // a bare R is `solve`
  const std::string word = lower_case(words.front());
  const std::string_view argument = trim(trim(line).substr(word.size()));

  if (kWhiten.is_called(word)) return mark(board, selection, kWhiten, argument);
  if (kCross.is_called(word)) return mark(board, selection, kCross, argument);
  if (kSelect.is_called(word)) {
    if (argument.empty()) throw Refusal("bad-cell", tr("Name the cell to select, as in a1."));
    return select(board, parse_cell(board, argument));
  }
  if (kQuit.is_called(word)) {
    if (argument.empty()) return Outcome{.command = kQuit.word, .quits = true};
    throw Refusal("bad-argument",
                  tr("\"{}\" quits, and takes nothing after it. To save, type \"g NAME\".", word));
  }
  return argument.empty() ? decide_by_cell(board, words.front()) : std::nullopt;
}

}  // namespace jogo::hitori
