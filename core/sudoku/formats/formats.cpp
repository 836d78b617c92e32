#include "core/sudoku/formats/formats.h"

#include <algorithm>
#include <array>

#include "core/language.h"
#include "core/reading/wrappers.h"
#include "core/sudoku/formats/grid_reader.h"
#include "core/sudoku/formats/layout.h"
#include "core/sudoku/game.h"
#include "core/sudoku/squares.h"

namespace jogo::sudoku {
namespace {

constexpr auto kNowhere = std::string_view::npos;

Misread only_classic() {
  return {"variant", tr("Only classic Sudoku is played here: 9 by 9, with boxes of 3 by 3.")};
}

constexpr std::uint8_t kNoCell = 0x80;

// What each character stands for: a digit, 0 for an empty cell, or kNoCell.
constexpr auto kCellValues = [] {
  std::array<std::uint8_t, 256> values{};
  for (int byte = 0; byte < 256; ++byte) {
    const char c = static_cast<char>(byte);
    values[byte] = is_given_digit(c) ? c - '0' : is_blank(c) ? 0 : kNoCell;
  }
  return values;
}();

// Nothing unless every character is a cell. Lists of millions pass through here, and no processor
// can predict where the givens are, so the loop does not branch on them.
std::optional<Board> read_81_cells(std::string_view cells) {
  if (cells.size() != kCells) return std::nullopt;
  Board board(game(), kSize);
  Square* square = board.squares().data();
  unsigned all_values = 0;
  for (const unsigned char cell : cells) {
    const std::uint8_t value = kCellValues[cell];
    square->clue = square->mark.value = value;
    square->fixed = value != 0;
    all_values |= value;
    ++square;
  }
  if ((all_values & kNoCell) != 0) return std::nullopt;
  return board;
}

Board read_cells(std::string_view cells) {
  if (auto board = read_81_cells(cells)) return std::move(*board);
  for (const std::string& cell : characters_of(cells)) {
    if (!is_given_digit(cell[0]) && !is_blank(cell[0])) throw not_a_cell(cell);
  }
  throw wrong_cell_count(cells.size(), kCells);
}

// Spells out the runs of empty cells that Tatham's IDs and puzz.link write as letters.
// `one_blank` is the letter for a run of one, and the letters after it count on.
Board read_runs(std::string_view text, char one_blank) {
  std::string cells;
  for (const std::string& character : characters_of(text)) {
    const char c = character[0];
    if (c >= one_blank && c <= 'z') {
      cells.append(c - one_blank + 1, '.');
    } else if (is_given_digit(c)) {
      cells += c;
    } else if (c != '_') {
      throw not_a_cell(character);
    }
  }
  return read_cells(cells);
}

Board read_game_id(const GameId& id) {
  // Options name the symmetry and the level too. After the level's "d", a letter is no rule.
  const std::string_view rules = id.options.substr(0, id.options.find('d'));
  const bool boxes_of_three = id.width == "3" && (id.height == "3" || id.height.empty());
  if (!boxes_of_three || rules.find_first_of("jkx") != kNowhere) throw only_classic();
  // Neighbours are parted by "_", so two digits in a row are one number.
  for (std::size_t at = 0; at + 1 < id.cells.size(); ++at) {
    if (is_digit(id.cells[at]) && is_digit(id.cells[at + 1])) {
      throw not_a_cell(id.cells.substr(at, 2));
    }
  }
  return read_runs(id.cells, 'a');
}

// Far longer than a name or a rating, and nearly all cells: then it is a puzzle, if a damaged one.
bool is_meant_as_cells(std::string_view word) {
  constexpr int kShortest = kCells / 2 + 1;
  const auto digits = std::count_if(word.begin(), word.end(), is_digit);
  const auto cells = std::count_if(word.begin(), word.end(),
                                   [](char c) { return is_given_digit(c) || is_blank(c); });
  if (word.find_first_of("/:") != kNowhere) return false;  // rows, or another game's ID
  const bool ruled_line = digits == 0 && word.find_first_not_of('.') != kNowhere;
  return cells >= kShortest && !ruled_line && cells * 10 >= std::ssize(word) * 9;
}

std::optional<Board> read_any_word(std::string_view word) {
  if (std::any_of(word.begin(), word.end(), is_given_digit)) {
    if (auto board = read_81_cells(word)) return board;
  }
  if (const auto link = parse_link(word, "sudoku")) {
    if (link->size != kSize) throw only_classic();
    return read_runs(link->cells, 'g');
  }
  const std::optional<GameId> id = parse_game_id(word);
  if (id && id->width.size() <= 2 && std::any_of(id->cells.begin(), id->cells.end(), is_lower)) {
    return read_game_id(*id);
  }
  // The cells may follow "bd=" in a web address, and a note may follow them.
  word.remove_prefix(word.find('=') < kCells ? word.find('=') + 1 : 0);
  word = word.substr(0, word.find_first_of("#:&", kCells));
  if (!is_meant_as_cells(word)) return std::nullopt;
  return read_cells(word);
}

FoundPuzzle read_pzpr_file(const Sheet& sheet, const ReadOptions& options) {
  const PzprFile file = parse_pzpr_file(sheet, is_number(trim(sheet[3].text)) ? 2 : 1);
  if (file.size != kSize) throw only_classic();
  FoundPuzzle found = {Board(game(), kSize), file.lines};
  for (int index = 0; index < kCells; ++index) {
    const auto& [text, line] = file.clues[index];
    if (text == ".") continue;
    if (text.size() > 1 || !is_given_digit(text[0])) throw not_a_cell(text, line);
    found.board.squares()[index] = given(text[0] - '0');
  }
  for (std::size_t index = 0; index < file.marks.size(); ++index) {
    const std::string& text = file.marks[index].text;
    Square& square = found.board.squares()[index];
    if (text.size() == 1 && is_given_digit(text[0]) && !square.fixed) {
      square.mark.value = text[0] - '0';
    } else if (text != ".") {
      found.notices = {tr("Left the small notes in the cells unread.")};
      found.doubtful = true;
    }
  }
  if (!options.verbatim) check_givens(found.board);
  return found;
}

class SudokuFormat : public Format {
 public:
  std::string plain_board(const Board& board) const override { return solution_line(board) + "\n"; }

  std::string puzzle_line(const Board& board) const override {
    return solution_line(board.cleared());
  }

  std::string solution_line(const Board& board) const override {
    std::string line(kCells, '.');
    for (int index = 0; index < kCells; ++index) {
      line[index] = ".123456789"[board.squares()[index].mark.value];
    }
    return line;
  }

  std::optional<Board> read_word(std::string_view word, const ReadOptions& options) const override {
    std::optional<Board> board = read_any_word(word);
    if (board && !options.verbatim) check_givens(*board);
    return board;
  }

  Likeness likeness(const Sheet& sheet) const override {
    if (!names_its_game(sheet)) return grid_likeness(sheet);
    const bool ours = is_pzpr_file(sheet, "sudoku") || id_in_tatham_save(sheet, "Solo");
    return ours ? Likeness::certain : Likeness::none;
  }

  void read_grids(const Sheet& sheet, const ReadOptions& options,
                  std::vector<FoundPuzzle>& found) const override {
    if (!names_its_game(sheet)) return read_plain_grids(sheet, options, found);
    const std::optional<std::string> id = id_in_tatham_save(sheet, "Solo");
    found.push_back(id ? found_in_tatham_save(sheet, read_word(*id, options))
                       : read_pzpr_file(sheet, options));
  }
};

}  // namespace

const Format& format() {
  static const SudokuFormat instance;
  return instance;
}

}  // namespace jogo::sudoku
