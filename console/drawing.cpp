#include "console/drawing.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/text/unicode.h"

namespace jogo {
namespace {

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

void add_span(Spans& line, const Span& span) {
  if (!line.empty() && line.back().style.empty() && span.style.empty()) {
    line.back().text += span.text;
  } else {
    line.push_back(span);
  }
}

// The columns from `first` up to, but without, `end`.
struct Part {
  int first;
  int end;
};

class Layout {
 public:
  Layout(const Scene& scene, const Screen& screen);

  // The board in as many parts as it takes to fit that many columns; 0 for no limit.
  Drawing draw(int columns);

 private:
  Span quiet(const std::string& text) const { return {text, screen_.colour ? "2" : ""}; }
  bool starts_box(int place, int first) const {
    return picture_.box_side > 0 && place > first && place % picture_.box_side == 0;
  }
  // What is left of a line for the cells and the space after each.
  int room_in(int columns) const {
    const int inner_walls = picture_.box_side > 0 ? (size_.columns - 1) / picture_.box_side : 0;
    return columns - drawing_.margin - 4 - 2 * inner_walls;
  }

  void choose_widths();
  void add_ruler(Part part, const std::vector<std::string>& labels);
  void add_frame_line(Part part, const FrameLine& line);
  void add_cell(Spans& line, Cell cell, std::size_t& next_span) const;
  void add_row(Part part, int row);
  void add_part(Part part);

  Screen screen_;
  Size size_;
  Painter painter_;
  const Picture& picture_ = painter_.picture();
  Frame frame_ = screen_.unicode ? kUnicodeFrame : kPlainFrame;
  bool framed_ = screen_.terminal || picture_.box_side > 0;
  std::optional<Cell> pointed_at_;  // from the margins
  std::vector<Spans> contents_;     // of each cell
  std::vector<int> widths_;         // of each column
  Drawing drawing_;
};

Layout::Layout(const Scene& scene, const Screen& screen)
    : screen_(screen), size_(scene.board.size()), painter_(scene, screen) {
  const std::vector<Cell> selected = scene.cells_with(Role::selected);
  if (!painter_.marks_cells() && !selected.empty()) pointed_at_ = selected.front();
  contents_.reserve(size_.area());
  for (int index = 0; index < size_.area(); ++index) contents_.push_back(painter_.contents(index));
  drawing_.margin = widest(picture_.row_names);
  drawing_.spots.resize(size_.area());
  choose_widths();
}

// Faces all get one width. Candidates get what their column needs, and where the window is too
// narrow for that, the fullest cells run on to a second line.
void Layout::choose_widths() {
  widths_.assign(size_.columns, widest(picture_.column_names));
  for (int index = 0; index < size_.area(); ++index) {
    int& width = widths_[index % size_.columns];
    width = std::max(width, width_of(contents_[index]));
  }
  const auto widest_column = [&] { return std::max_element(widths_.begin(), widths_.end()); };
  if (!painter_.draws_candidates()) return widths_.assign(size_.columns, int{*widest_column()});
  constexpr int kNarrowest = 3;  // "[5]"
  while (screen_.columns > 0 && *widest_column() > kNarrowest &&
         std::accumulate(widths_.begin(), widths_.end(), size_.columns) >
             room_in(screen_.columns)) {
    --*widest_column();
  }
}

// A line with a label for each column, above or below the board.
void Layout::add_ruler(Part part, const std::vector<std::string>& labels) {
  std::string line(drawing_.margin + (framed_ ? 2 : 0), ' ');
  for (int column = part.first; column < part.end; ++column) {
    if (starts_box(column, part.first)) line += "  ";
    line += painter_.draws_candidates() ? fmt::format(" {:<{}}", labels[column], widths_[column])
                                        : fmt::format(" {:>{}}", labels[column], widths_[column]);
  }
  line.erase(line.find_last_not_of(' ') + 1);
  drawing_.lines.push_back({quiet(line)});
}

void Layout::add_frame_line(Part part, const FrameLine& line) {
  if (!framed_) return;
  std::string text = std::string(drawing_.margin + 1, ' ') + line.left + line.fill;
  for (int column = part.first; column < part.end; ++column) {
    if (starts_box(column, part.first)) text.append(line.middle).append(line.fill);
    for (int count = 0; count <= widths_[column]; ++count) text += line.fill;
  }
  drawing_.lines.push_back({quiet(text + line.right)});
}

// As much of the cell as fits on this line, from `next_span` on. A cell's text is ASCII.
void Layout::add_cell(Spans& line, Cell cell, std::size_t& next_span) const {
  const int index = cell.row * size_.columns + cell.column;
  const Spans& spans = contents_[index];
  std::size_t room = widths_[cell.column];
  if (!painter_.draws_candidates()) {
    add_span(line, {std::string(room - spans.front().text.size(), ' ')});
    room = spans.front().text.size();
  }
  for (; next_span < spans.size() && spans[next_span].text.size() <= room; ++next_span) {
    add_span(line, spans[next_span]);
    room -= spans[next_span].text.size();
  }
  add_span(line, {std::string(room, ' ') + painter_.sign_after(index)});
}

void Layout::add_row(Part part, int row) {
  std::vector<std::size_t> next_spans(size_.columns);
  const int top = static_cast<int>(drawing_.lines.size());
  for (int height = 1, more = 1; more > 0; ++height) {
    const std::string name = height == 1 ? picture_.row_names[row] : "";
    Spans line = {quiet(fmt::format("{:>{}}", name, drawing_.margin))};
    int used = drawing_.margin + 1;
    add_span(line, {" "});
    more = 0;
    for (int column = part.first; column < part.end; ++column) {
      if (column == part.first ? framed_ : starts_box(column, part.first)) {
        add_span(line, quiet(frame_.wall));
        add_span(line, {" "});
        used += 2;
      }
      const int index = row * size_.columns + column;
      drawing_.spots[index] = {top, used, height, widths_[column]};
      add_cell(line, {row, column}, next_spans[column]);
      used += widths_[column] + 1;
      if (next_spans[column] < contents_[index].size()) ++more;
    }
    if (framed_) add_span(line, quiet(frame_.wall));
    if (line.back().text.ends_with(' ')) line.back().text.pop_back();
    if (pointed_at_ && pointed_at_->row == row) add_span(line, {"  <"});
    drawing_.lines.push_back(std::move(line));
  }
}

void Layout::add_part(Part part) {
  add_ruler(part, picture_.column_names);
  add_frame_line(part, frame_.top);
  for (int row = 0; row < size_.rows; ++row) {
    if (starts_box(row, 0)) add_frame_line(part, frame_.between);
    add_row(part, row);
  }
  add_frame_line(part, frame_.bottom);

  constexpr int kTallBoard = 15;  // its top may be far from the eye, or off the screen
  if (screen_.terminal && size_.rows >= kTallBoard) add_ruler(part, picture_.column_names);
  if (pointed_at_ && pointed_at_->column >= part.first && pointed_at_->column < part.end) {
    std::vector<std::string> pointer(size_.columns);
    pointer[pointed_at_->column] = "^";
    add_ruler(part, pointer);
  }
}

Drawing Layout::draw(int columns) {
  const bool is_whole = columns == 0 || painter_.draws_candidates();
  const int most = is_whole ? size_.columns : std::max(1, room_in(columns) / (widths_[0] + 1));
  const int parts = (size_.columns + most - 1) / most;
  const int each = (size_.columns + parts - 1) / parts;
  for (int first = 0; first < size_.columns; first += each) {
    add_part({first, std::min(first + each, size_.columns)});
  }
  drawing_.legend = painter_.legend(screen_.columns);
  return std::move(drawing_);
}

}  // namespace

Drawing drawing_of(const Scene& scene, const Screen& screen) {
  return Layout(scene, screen).draw(0);
}

std::string draw_board(const Scene& scene, const Screen& screen) {
  Drawing drawing = Layout(scene, screen).draw(screen.columns);
  append(drawing.lines, drawing.legend);
  std::string text;
  for (const Spans& line : drawing.lines) {
    for (const Span& span : line) text += styled(span.text, span.style);
    text += '\n';
  }
  return text;
}

}  // namespace jogo
