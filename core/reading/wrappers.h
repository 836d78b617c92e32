#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/format.h"

namespace jogo {

// The wrappers in which other programs exchange puzzles of many games. Each game reads the cells.

// Simon Tatham's "5x5de:31214…", alone or after the # of a web address.
struct GameId {
  std::string_view width;
  std::string_view height;   // empty when the ID has one number
  std::string_view options;  // "de"
  std::string_view cells;
};
// Throws a Misread for a random seed, "5x5de#2744…", which only Tatham's programs can follow.
std::optional<GameId> parse_game_id(std::string_view word);

// The game ID in a save of Tatham's game `title`, such as "Solo".
std::optional<std::string> id_in_tatham_save(const Sheet& sheet, std::string_view title);
// Throws a Misread if that ID gave no board.
FoundPuzzle found_in_tatham_save(const Sheet& sheet, const std::optional<Board>& board);

// "https://puzz.link/p?hitori/6/4/6451…", on any host.
struct PuzzleLink {
  Size size;
  std::string cells;
};
std::optional<PuzzleLink> parse_link(std::string_view word, std::string_view genre);

// A pzprv3 file: its name, the genre, the size, a grid of clues and a grid of the player's marks.
struct PzprFile {
  struct Entry {
    std::string text;
    int line = 0;
  };

  Size size{};
  std::vector<Entry> clues{};  // row by row
  std::vector<Entry> marks{};  // the same, or empty
  std::vector<int> lines{};
};
bool is_pzpr_file(const Sheet& sheet, std::string_view genre);
// The size takes two lines, or one in genres that are always square.
PzprFile parse_pzpr_file(const Sheet& sheet, int size_lines);

// Whether it is a save of Tatham's or a pzprv3 file, of whatever game.
bool names_its_game(const Sheet& sheet);

// Throws a Misread unless both are numbers from 1 to the limit.
Size checked_size(std::string_view rows, std::string_view columns, int line = 0);

}  // namespace jogo
