#include "console/drawing.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/game.h"
#include "core/language.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

// Later ones win when a cell has several.
enum class Accent { none, changed, marked, at_fault };

// The terminal's own sixteen colours, which its theme keeps readable on light and on dark.
// Where a background is set, so is the text's colour. In the order of Ink, and of Accent.
constexpr std::array kInkStyles = {"0", "1", "1;36", "2", "1;31"};
constexpr std::array kAccentStyles = {"", ";4", ";22;30;43", ";22;97;41"};
constexpr std::array kAccentSigns = {' ', '+', '*', '!'};
constexpr const char* kQuietStyle = "2";

struct FrameLine {
  const char *left, *middle, *right, *fill;
};

struct Frame {
  FrameLine top, between, bottom;
  const char* wall;
};

constexpr FrameLine kPlainLine = {"+", "+", "+", "-"};
constexpr Frame kPlainFrame = {kPlainLine, kPlainLine, kPlainLine, "|"};
constexpr Frame kUnicodeFrame = {
    {"┌", "┬", "┐", "─"}, {"├", "┼", "┤", "─"}, {"└", "┴", "┘", "─"}, "│"};

int widest(const std::vector<std::string>& texts) {
  int width = 0;
  for (const std::string& text : texts) width = std::max(width, display_width(text));
  return width;
}

// The columns from `first` up to, but without, `end`.
struct Part {
  int first;
  int end;
};

class Drawing {
 public:
  Drawing(const Board& board, const Highlights& highlights, const Screen& screen);
  std::string text() const;

 private:
  std::string styled(const std::string& text, const std::string& style) const {
    return screen_.colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
  }
  bool starts_box(int place, int first) const {
    return picture_.box_side > 0 && place > first && place % picture_.box_side == 0;
  }
  bool has_signs() const { return screen_.terminal && !screen_.colour; }

  std::string ruler(Part part, const std::vector<std::string>& labels) const;
  std::string frame_line(Part part, const FrameLine& line) const;
  std::string cell_text(Cell cell) const;
  char sign_after(Cell cell) const;
  std::string row_text(Part part, int row) const;
  std::string part_text(Part part) const;
  std::string legend() const;

  const Board& board_;
  Screen screen_;
  Picture picture_;
  Frame frame_;
  bool framed_;
  std::optional<Cell> selected_;
  std::vector<Accent> accents_;
  bool has_givens_ = false;
  int cell_width_;
  int margin_;
};

Drawing::Drawing(const Board& board, const Highlights& highlights, const Screen& screen)
    : board_(board),
      screen_(screen),
      picture_(board.game().picture(board)),
      frame_(screen.unicode ? kUnicodeFrame : kPlainFrame),
      framed_(screen.terminal || picture_.box_side > 0),
      selected_(highlights.selected),
      accents_(picture_.faces.size()),
      cell_width_(widest(picture_.column_names)),
      margin_(widest(picture_.row_names)) {
  for (const Cell cell : highlights.changed) accents_[board.index_of(cell)] = Accent::changed;
  for (const Cell cell : highlights.marked) accents_[board.index_of(cell)] = Accent::marked;
  for (const Cell cell : highlights.at_fault) accents_[board.index_of(cell)] = Accent::at_fault;
  for (const Face& face : picture_.faces) {
    cell_width_ = std::max(cell_width_, static_cast<int>(face.text.size()));
    has_givens_ = has_givens_ || face.ink == Ink::given;
  }
}

// A line with a label for each column, above or below the board.
std::string Drawing::ruler(Part part, const std::vector<std::string>& labels) const {
  std::string line(margin_ + (framed_ ? 2 : 0), ' ');
  for (int column = part.first; column < part.end; ++column) {
    if (starts_box(column, part.first)) line += "  ";
    line += fmt::format(" {:>{}}", labels[column], cell_width_);
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line.empty() ? "" : styled(line, kQuietStyle) + '\n';
}

std::string Drawing::frame_line(Part part, const FrameLine& line) const {
  if (!framed_) return "";
  std::string text = std::string(margin_ + 1, ' ') + line.left + line.fill;
  for (int column = part.first; column < part.end; ++column) {
    if (starts_box(column, part.first)) text.append(line.middle).append(line.fill);
    for (int count = 0; count <= cell_width_; ++count) text += line.fill;
  }
  return styled(text + line.right, kQuietStyle) + '\n';
}

std::string Drawing::cell_text(Cell cell) const {
  const Face& face = picture_.faces[board_.index_of(cell)];
  std::string style = kInkStyles.at(static_cast<int>(face.ink));
  style += kAccentStyles.at(static_cast<int>(accents_[board_.index_of(cell)]));
  if (cell == selected_) style += ";7";
  return std::string(cell_width_ - face.text.size(), ' ') + styled(face.text, style);
}

char Drawing::sign_after(Cell cell) const {
  const int index = board_.index_of(cell);
  if (has_signs() && cell == selected_) return '<';
  if (has_signs() && accents_[index] != Accent::none) {
    return kAccentSigns.at(static_cast<int>(accents_[index]));
  }
  // With no colour, a written digit would look like a given.
  return !screen_.colour && has_givens_ && picture_.faces[index].ink == Ink::written ? '\'' : ' ';
}

std::string Drawing::row_text(Part part, int row) const {
  const std::string wall = styled(frame_.wall, kQuietStyle);
  std::string line = styled(fmt::format("{:>{}}", picture_.row_names[row], margin_), kQuietStyle);
  line += framed_ ? " " + wall + " " : " ";
  for (int column = part.first; column < part.end; ++column) {
    if (starts_box(column, part.first)) line += wall + " ";
    line += cell_text({row, column}) + sign_after({row, column});
  }
  if (framed_) line += wall;
  if (line.back() == ' ') line.pop_back();
  if (!screen_.terminal && selected_ && selected_->row == row) line += "  <";
  return line + '\n';
}

std::string Drawing::part_text(Part part) const {
  std::string text = ruler(part, picture_.column_names) + frame_line(part, frame_.top);
  for (int row = 0; row < board_.size().rows; ++row) {
    if (starts_box(row, 0)) text += frame_line(part, frame_.between);
    text += row_text(part, row);
  }
  text += frame_line(part, frame_.bottom);

  constexpr int kTallBoard = 15;  // its top may be far from the eye, or off the screen
  if (screen_.terminal && board_.size().rows >= kTallBoard) {
    text += ruler(part, picture_.column_names);
  }
  std::vector<std::string> pointer(board_.size().columns);
  if (!screen_.terminal && selected_) pointer[selected_->column] = "^";
  return text + ruler(part, pointer);
}

std::string Drawing::legend() const {
  if (!has_signs()) return "";
  std::string signs;
  for (const Cell cell : board_.cells()) signs += sign_after(cell);
  const std::array<std::pair<char, std::string>, 5> meanings = {{{'<', tr("selected")},
                                                                 {'+', tr("just changed")},
                                                                 {'*', tr("look here")},
                                                                 {'!', tr("breaks a rule")},
                                                                 {'\'', tr("not a given")}}};
  Lines used;
  for (const auto& [sign, meaning] : meanings) {
    if (signs.find(sign) != std::string::npos) used.push_back(fmt::format("{} {}", sign, meaning));
  }
  return used.empty() ? "" : wrapped("(" + join(used, ", ") + ")", screen_.columns);
}

std::string Drawing::text() const {
  const int columns = board_.size().columns;
  const int inner_walls = picture_.box_side > 0 ? (columns - 1) / picture_.box_side : 0;
  const int room = screen_.columns - margin_ - 4 - 2 * inner_walls;
  const int most = screen_.columns == 0 ? columns : std::max(1, room / (cell_width_ + 1));
  const int parts = (columns + most - 1) / most;
  const int each = (columns + parts - 1) / parts;
  std::string text;
  for (int first = 0; first < columns; first += each) {
    text += part_text({first, std::min(first + each, columns)});
  }
  return text + legend();
}

}  // namespace

std::string draw_board(const Board& board, const Highlights& highlights, const Screen& screen) {
  return Drawing(board, highlights, screen).text();
}

Lines two_columns(const std::vector<std::pair<std::string, std::string>>& rows, int columns) {
  constexpr int kWidestFirst = 24;
  constexpr int kNarrowestSecond = 30;
  int indent = 0;
  for (const auto& row : rows) {
    const int width = display_width(row.first);
    if (width <= kWidestFirst) indent = std::max(indent, width + 4);
  }
  if (columns > 0 && columns - indent < kNarrowestSecond) indent = 6;

  Lines lines;
  for (const auto& [first, second] : rows) {
    std::string lead = "  " + first;
    // What does not fit its column gets a line to itself.
    if (display_width(lead) + 2 > indent) lines.push_back(std::exchange(lead, ""));
    Lines pieces = split(wrapped(second, std::max(columns - indent, 0)), '\n');
    pieces.pop_back();  // the nothing after the last newline
    for (const std::string& piece : pieces) {
      lead.append(indent - display_width(lead), ' ');
      lines.push_back(std::exchange(lead, "") + piece);
    }
  }
  return lines;
}

}  // namespace jogo
