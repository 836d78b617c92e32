#include "replay/exports/asciicast.h"

#include <algorithm>
#include <set>

#include "console/interrupt.h"
#include "core/language.h"
#include "core/text/json.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

constexpr Screen kTextScreen{.terminal = true, .colour = true, .unicode = true, .columns = 80};
constexpr Screen kBoardScreen{.terminal = true, .colour = true, .unicode = true};

// A script makes all its moves in one instant, which nobody could watch.
constexpr Time kShortestFrame = 300;
// A player cuts longer pauses down to this many seconds.
constexpr int kIdleLimit = 2;

int width_on_screen(const std::string& line) {
  const Lines pieces = split(line, '\x1b');
  std::string visible = pieces.front();
  // Each of the others starts with a colour's code, which ends in "m".
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    visible += pieces[index].substr(pieces[index].find('m') + 1);
  }
  return display_width(visible);
}

Json seconds(Time milliseconds) {
  return static_cast<double>(milliseconds) / 1000;
}

class Cast {
 public:
  // With no sink it only measures.
  explicit Cast(Sink sink = {}) : sink_(std::move(sink)) {}

  void wait(Time milliseconds) { time_ += std::max(milliseconds, kShortestFrame); }
  void mark(const std::string& label) { add("m", label); }

  void draw(const std::string& frame) {
    Lines lines = split(frame, '\n');
    for (const std::string& line : lines) width_ = std::max(width_, width_on_screen(line) + 1);
    height_ = std::max(height_, static_cast<int>(lines.size()));
    if (!sink_) return;
    // A whole frame plays well even in a window that is too small, but a huge board's is too long.
    constexpr std::size_t kTallestWholeFrame = 50;
    const bool is_whole = lines.size() <= kTallestWholeFrame;
    add("o", is_whole ? "\x1b[H\x1b[J" + join(lines, "\r\n") : changed_lines(lines));
    on_screen_ = std::move(lines);
  }

  std::string header(Time started, const std::string& title) const {
    std::vector<Json::Field> fields = {{"version", 2}, {"width", width_}, {"height", height_}};
    fields.emplace_back("timestamp", started / 1000);
    fields.emplace_back("duration", seconds(time_));
    fields.emplace_back("idle_time_limit", kIdleLimit);
    fields.emplace_back("title", title);
    return Json::object(fields).text() + '\n';
  }

 private:
  void add(const char* code, const std::string& data) {
    if (sink_) sink_(Json::array({seconds(time_), code, data}).text() + '\n');
  }

  std::string changed_lines(const Lines& lines) const {
    std::string output;
    for (std::size_t row = 0; row < lines.size(); ++row) {
      if (row < on_screen_.size() && lines[row] == on_screen_[row]) continue;
      output += fmt::format("\x1b[{};1H{}\x1b[K", row + 1, lines[row]);
    }
    return output + fmt::format("\x1b[{};1H\x1b[J", lines.size());
  }

  Sink sink_;
  Lines on_screen_;
  Time time_ = 0;
  int width_ = kTextScreen.columns;
  int height_ = 24;
};

void film(const JudgedLog& judged, MistakeReasons& reasons, Cast& cast) {
  const std::vector<Event>& events = judged.log.events;
  BoardState state;
  Time previous = 0;
  std::set<EventId> drawn;  // loading a save of this very sitting repeats its events
  for (std::size_t index = 0; index < events.size(); ++index) {
    const Event& event = events[index];
    const Judgement& judgement = judged.judgements[index];
    state.apply(event);
    if (!drawn.insert(event.id).second) continue;
    if (index > 0) cast.wait(event.time - previous);
    previous = event.time;
    const ShownStep shown = reasons.step_of(event, judgement, state);
    cast.draw(board_after(shown, kBoardScreen) +
              join(account_of(judged.log, index + 1, shown, kTextScreen), "\n") + '\n');
    if (judgement.verdict == Verdict::mistake) cast.mark(tr("Mistake at step {}", index + 1));
  }
}

}  // namespace

// The header comes first and gives the largest frame's size, so the game is filmed twice.
void write_cast(const JudgedLog& judged, const Sink& sink) {
  const Log& log = judged.log;
  MistakeReasons reasons(stop_after);
  Cast rehearsal;
  film(judged, reasons, rehearsal);
  const Time started = log.events.empty() ? log.header.time : log.events.front().time;
  sink(rehearsal.header(started, heading_of(log)));
  Cast cast(sink);
  film(judged, reasons, cast);
}

}  // namespace jogo
