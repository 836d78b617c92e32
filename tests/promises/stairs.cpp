// A third game, written against the headers of 1.0.0. It must keep working as it is, so never
// bring it up to date. Each cell of a row holds one more than the last: "stairs:4" is 1 2 3 4.
#include <cctype>

#include "core/format.h"
#include "core/game.h"
#include "core/language.h"
#include "core/refusal.h"

namespace jogo::stairs {

const Game& game();

namespace {

int right_value(Cell cell) {
  return cell.column + 1;
}

std::vector<Cell> wrong_cells(const Board& board) {
  std::vector<Cell> wrong;
  for (const Cell cell : board.cells()) {
    const Mark& mark = board[cell].mark;
    if (mark.decided() && mark.value != right_value(cell)) wrong.push_back(cell);
  }
  return wrong;
}

std::optional<Step> step_on(const Board& board) {
  if (!wrong_cells(board).empty()) return std::nullopt;
  for (const Cell cell : board.cells()) {
    if (board[cell].mark.decided()) continue;
    const std::vector<Cell> left = {{0, cell.column - 1}};
    const Change change = set_value(board, cell, right_value(cell), Actor::program, {"up", left});
    return Step{"up", {10, Level::easy}, "One more than its neighbour.", "", left, left, {change}};
  }
  return std::nullopt;
}

Board puzzle_of(int length) {
  Board board(game(), {1, length});
  board[{0, 0}] = {1, true, {1}};
  return board;
}

class StairsFormat : public Format {
 public:
  std::string plain_board(const Board& board) const override {
    return "stairs=" + solution_line(board) + "\n";
  }
  std::string puzzle_line(const Board& board) const override {
    return "stairs:" + std::to_string(board.size().columns);
  }
  std::string solution_line(const Board& board) const override {
    std::string digits;
    for (const Square& square : board.squares()) digits += std::to_string(square.mark.value);
    return digits;
  }
  std::optional<Board> read_word(std::string_view word, const ReadOptions&) const override {
    if (word.size() != 8 || !word.starts_with("stairs:")) return std::nullopt;
    return puzzle_of(word[7] - '0');
  }
  Likeness likeness(const Sheet& sheet) const override {
    const bool is_ours = !sheet.empty() && sheet[0].text.starts_with("stairs=");
    return is_ours ? Likeness::certain : Likeness::none;
  }
  void read_grids(const Sheet& sheet, const ReadOptions&,
                  std::vector<FoundPuzzle>& found) const override {
    const std::string digits = sheet[0].text.substr(7);
    if (digits.size() < 2) throw wrong_row_length(digits.size(), 2, sheet[0].line);
    Board board = puzzle_of(static_cast<int>(digits.size()));
    for (const Cell cell : board.cells()) board[cell].mark.value = digits[cell.column] - '0';
    found.push_back({board, {sheet[0].line}});
  }
};

class Stairs : public Game {
 public:
  const char* name() const override { return "stairs"; }
  std::string rules() const override { return "Count upwards."; }
  const Format& format() const override { return format_; }
  bool allows(Size size) const override { return size.rows == 1 && size.columns <= 9; }
  bool allows(const Square& square) const override { return square.mark.value <= 9; }

  std::string cell_name(Cell cell) const override { return {static_cast<char>('A' + cell.column)}; }
  Cell parse_cell(const Board& board, std::string_view text) const override {
    const Cell cell{0, text.size() == 1 ? text[0] - 'A' : -1};
    if (!board.contains(cell)) throw Refusal("no-cell", "There is no such stair.");
    return cell;
  }
  std::string value_code(int value) const override { return std::to_string(value); }
  std::string describe(const Change& change) const override {
    return fmt::format("{} is {}", cell_name(change.cell), change.after.value);
  }
  Picture picture(const Board& board) const override {
    Picture picture{{}, {"1"}, 0, {}};
    for (const Cell cell : board.cells()) {
      const int value = board[cell].mark.value;
      picture.column_names.push_back(cell_name(cell));
      picture.faces.push_back(value == 0 ? Face{"."} : Face{value_code(value), Ink::written});
    }
    return picture;
  }

  std::vector<CommandHelp> commands() const override { return {{"p", "put", "B2", "Writes"}}; }
  std::optional<Outcome> decide(const Board& board, std::optional<Cell>, std::string_view line,
                                const Stop&) const override {
    if (line.size() != 4 || !line.starts_with("p ") || std::isdigit(line[3]) == 0) return {};
    const Cell cell = parse_cell(board, line.substr(2, 1));
    return Outcome{"put", {set_value(board, cell, line[3] - '0', Actor::player)}};
  }
  Review review(const Board& board) const override {
    const std::vector<Cell> wrong = wrong_cells(board);
    if (!wrong.empty()) return {Review::Standing::broken, wrong, {"broken: a stair is off."}};
    if (board.is_full()) return {Review::Standing::solved, {}, {"solved: you are upstairs."}};
    return {Review::Standing::unfinished, {}, {"unfinished: keep climbing."}};
  }
  Outcome assist(const Board& board, const Stop&) const override {
    const std::optional<Step> step = step_on(board);
    return {"assist", step ? step->changes : Changes(), Actor::program};
  }

  Solutions solve(const Board& board, const Stop&) const override {
    if (!wrong_cells(board).empty()) return {Solutions::Count::none};
    Board full = board;
    for (const Cell cell : board.cells()) full[cell].mark.value = right_value(cell);
    return {Solutions::Count::unique, full};
  }
  Lines announce(const Board&) const override { return {}; }

  const std::vector<Technique>& techniques() const override { return techniques_; }
  void climb(const Board& board, const Stop&, const StepVisitor& visit) const override {
    Board position = board;
    for (auto step = step_on(position); step && visit(*step); step = step_on(position)) {
      apply_changes(step->changes, position);
    }
  }
  std::optional<Step> justify(const Board& board, const Change& move, const Stop&) const override {
    const std::optional<Step> step = step_on(board);
    return step && step->changes[0].cell == move.cell ? step : std::nullopt;
  }
  std::optional<Board> generate(std::optional<Size>, Level, std::uint64_t seed,
                                const Stop&) const override {
    return puzzle_of(2 + static_cast<int>(seed % 8));
  }

 private:
  StairsFormat format_;
  std::vector<Technique> techniques_ = {{"up", "One up", "Look to the left."}};
};

}  // namespace

const Game& game() {
  static const Stairs instance;
  return instance;
}

}  // namespace jogo::stairs
