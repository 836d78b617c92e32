#include "core/reading/wrappers.h"

#include "core/language.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

std::string_view take_digits(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && is_digit(text[length])) ++length;
  const std::string_view digits = text.substr(0, length);
  text.remove_prefix(length);
  return digits;
}

// A line of Tatham's saves is "KEY     :LENGTH:VALUE".
std::string saved_value(const Sheet& sheet, std::string_view key) {
  for (const SheetRow& row : sheet) {
    const Lines parts = split(row.text, ':');
    if (parts.size() == 3 && trim(parts[0]) == key) return std::string(trim(parts[2]));
  }
  return "";
}

std::vector<PzprFile::Entry> pzpr_grid(const Sheet& sheet, std::size_t top, Size size) {
  std::vector<PzprFile::Entry> entries;
  for (int row = 0; row < size.rows; ++row) {
    if (top + row >= sheet.size()) throw wrong_row_count(row, size.rows, sheet.back().line);
    const int line = sheet[top + row].line;
    const Lines words = words_of(sheet[top + row].text);
    if (std::ssize(words) != size.columns) throw wrong_row_length(words.size(), size.columns, line);
    for (const std::string& word : words) entries.push_back({word, line});
  }
  return entries;
}

int checked_side(std::string_view text, int line) {
  if (!is_number(text) || parse_integer(text) == 0) {
    throw Misread("size", tr("A size must be a positive number, and \"{}\" is not.", excerpt(text)),
                  line);
  }
  const std::int64_t side = parse_integer(text).value_or(kLongestSide + 1);
  if (side > kLongestSide) {
    throw Misread(
        "too-large",
        tr("A size of {} is past the limit of {} rows or columns.", excerpt(text), kLongestSide),
        line);
  }
  return static_cast<int>(side);
}

}  // namespace

std::optional<GameId> parse_game_id(std::string_view word) {
  constexpr std::string_view kPage = ".html#";
  if (word.starts_with("http") && word.find(kPage) != std::string::npos) {
    word.remove_prefix(word.find(kPage) + kPage.size());
  }
  GameId id = {take_digits(word), {}, {}, {}};
  if (id.width.empty()) return std::nullopt;
  if (word.size() > 1 && word[0] == 'x' && is_digit(word[1])) {
    word.remove_prefix(1);
    id.height = take_digits(word);
  }
  std::size_t length = 0;
  while (length < word.size() && (is_lower(word[length]) || is_digit(word[length]))) ++length;
  id.options = word.substr(0, length);
  word.remove_prefix(length);
  // A web address spells the two signs %3A and %23.
  const std::string_view sign = word.substr(0, word.starts_with('%') ? 3 : 1);
  id.cells = word.substr(sign.size());
  if (id.cells.empty()) return std::nullopt;
  if ((sign == "#" || sign == "%23") && !id.height.empty()) {
    throw Misread("random-seed",
                  tr("This is a random seed for Simon Tatham's puzzles. Copy the game ID instead: "
                     "it has a colon in place of the #."));
  }
  if (sign != ":" && sign != "%3A" && sign != "%3a") return std::nullopt;
  return id;
}

std::optional<std::string> id_in_tatham_save(const Sheet& sheet, std::string_view title) {
  if (!names_its_game(sheet) || saved_value(sheet, "GAME") != title) return std::nullopt;
  return saved_value(sheet, "CPARAMS") + ":" + saved_value(sheet, "DESC");
}

FoundPuzzle found_in_tatham_save(const Sheet& sheet, const std::optional<Board>& board) {
  if (!board) throw Misread("not-a-puzzle", tr("This save has no game ID that can be read."));
  FoundPuzzle found = {*board};
  for (const SheetRow& row : sheet) found.lines.push_back(row.line);
  found.notices = {
      tr("This is a save of Simon Tatham's puzzles. Its puzzle was read, and its moves were not.")};
  found.doubtful = true;
  return found;
}

std::optional<PuzzleLink> parse_link(std::string_view word, std::string_view genre) {
  const std::size_t query = word.find('?');
  if (query == std::string::npos || !word.substr(query + 1).starts_with(genre)) return std::nullopt;
  word.remove_prefix(query + 1);
  Lines parts = split(word.substr(0, word.find_first_of("&#")), '/');
  // "hitori_edit" and "hitori_play" only choose how the page opens.
  if (split(parts[0], '_')[0] != genre) return std::nullopt;
  if (parts.size() > 1 && parts[1].starts_with("v:")) {
    throw Misread("variant", tr("This link is to a puzzle with variant rules."));
  }
  if (parts.size() < 4) throw Misread("link", tr("This link ends before the puzzle's cells."));
  return PuzzleLink{checked_size(parts[2], parts[1]), parts[3]};
}

bool is_pzpr_file(const Sheet& sheet, std::string_view genre) {
  return sheet.size() >= 4 && names_its_game(sheet) && trim(sheet[1].text) == genre;
}

PzprFile parse_pzpr_file(const Sheet& sheet, int size_lines) {
  std::size_t end = 2 + size_lines;
  PzprFile file = {checked_size(trim(sheet[2].text), trim(sheet[end - 1].text), sheet[2].line)};
  file.clues = pzpr_grid(sheet, end, file.size);
  end += file.size.rows;
  // The program's own history and notes follow as "history:{…" and "info:{…".
  if (end < sheet.size() && sheet[end].text.find(':') == std::string::npos) {
    file.marks = pzpr_grid(sheet, end, file.size);
    end += file.size.rows;
  }
  for (std::size_t at = 0; at < end; ++at) file.lines.push_back(sheet[at].line);
  return file;
}

bool names_its_game(const Sheet& sheet) {
  const std::string_view first = sheet.empty() ? "" : trim(sheet[0].text);
  return first.starts_with("SAVEFILE:") || first.starts_with("pzprv3");
}

Size checked_size(std::string_view rows, std::string_view columns, int line) {
  return {checked_side(rows, line), checked_side(columns, line)};
}

}  // namespace jogo
