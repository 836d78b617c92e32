#include "replay/viewing/narration.h"

#include <array>

#include "console/drawing.h"
#include "console/progress.h"
#include "core/game.h"
#include "core/language.h"
#include "core/text/unicode.h"
#include "core/version.h"
#include "events/disk/clock.h"
#include "events/summary.h"
#include "replay/classroom/log_files.h"

namespace jogo {
namespace {

// The terminal's own colours, in the order of Verdict.
constexpr std::array<const char*, kVerdictCount> kVerdictStyles = {"34", "36",   "2", "1;31",
                                                                   "32", "1;33", "35"};

std::string duration_text(Time milliseconds) {
  const Time seconds = milliseconds / 1000;
  if (seconds < 60) return tr("{}.{} s", seconds, milliseconds % 1000 / 100);
  if (seconds < 3600) return tr("{} min {} s", seconds / 60, seconds % 60);
  return tr("{} h {} min", seconds / 3600, seconds % 3600 / 60);
}

// A recording that loads a save takes in a copy of its events.
bool is_copy(const Log& log, std::size_t step) {
  return !log.header.is_save && log.events[step - 1].id != EventId{log.header.recording, step};
}

}  // namespace

JudgedLog open_log(const std::string& operand) {
  JudgedLog judged{read_log(log_named(operand)), {}};
  Progress progress(tr("Judging moves:"), 0);
  judged.judgements = judge_log(judged.log.events, [&] { progress.advance(); });
  return judged;
}

std::string heading_of(const Log& log) {
  const char* pattern = log.header.is_save
                            ? translatable("{}: saved by {} at {}. Verdicts by jogo {}.")
                            : translatable("{}: played by {} at {}. Verdicts by jogo {}.");
  return tr(pattern, log.name, excerpt(log.header.player), local_time(log.header.time), kVersion);
}

std::string event_code(EventId id) {
  return fmt::format("{}-{}", recording_code(id.recording), id.place);
}

std::string verdict_line(const Judgement& judgement, const BoardState& state,
                         const Screen& screen) {
  if (!judgement.verdict) return "";
  std::string verdict = verdict_title(*judgement.verdict);
  if (screen.colour) {
    const char* style = kVerdictStyles.at(static_cast<std::size_t>(*judgement.verdict));
    verdict = styled(verdict, style);
  }
  if (judgement.reason) {
    verdict += " (" + technique_title(state.board->game(), judgement.technique) + ")";
  } else if (judgement.verdict == Verdict::assisted && !judgement.by_program) {
    verdict += " (" + tr("shown before") + ")";
  }
  Lines parts = {verdict, duration_text(judgement.think_time)};
  if (judgement.undone) parts.push_back(tr("undone"));
  if (judgement.unsure) parts.push_back(tr("unsure: a search ran out of time"));
  return join(parts, ", ");
}

std::string missed_step(const Judgement& judgement, const BoardState& state) {
  if (judgement.verdict != Verdict::mistake && judgement.verdict != Verdict::leap) return "";
  if (!judgement.easiest) return tr("No known technique applied here.");
  const Step& step = *judgement.easiest;
  return tr("The easiest step was {}: {}", technique_title(state.board->game(), step.technique),
            step.text);
}

std::string board_after(const Event& event, const Judgement& judgement, const BoardState& state,
                        const Screen& screen) {
  if (!state.board) return "";
  Scene scene{*state.board};
  if (state.selection) scene.point_at({*state.selection}, Role::selected);
  const std::vector<Cell> changed = cells_of(event.changes);
  std::vector<Cell> marked = judgement.reason ? judgement.reason->because : cells_of(event.shown);
  for (const Cell cell : changed) std::erase(marked, cell);
  scene.point_at(changed, Role::changed);
  scene.point_at(marked, Role::pattern);
  if (screen.terminal) scene.point_at(scene.board.game().review(scene.board).at_fault, Role::at_fault);
  return draw_board(scene, screen);
}

std::string account_of(const JudgedLog& judged, std::size_t step, const BoardState& state,
                       const Screen& screen) {
  const Event& event = judged.log.events[step - 1];
  const Judgement& judgement = judged.judgements[step - 1];
  Lines lines = {tr("Step {} of {}, {}, {}", step, judged.log.events.size(), local_time(event.time),
                    excerpt(event.player))};
  if (is_copy(judged.log, step)) lines.push_back(tr("This step came in with a loaded game."));
  lines.push_back(tr("Typed: {}", excerpt(event.text)));
  lines.push_back(tr("Result: {}", outcome_of(event, state.board)));
  if (judgement.verdict) lines.push_back(tr("Verdict: {}", verdict_line(judgement, state, screen)));
  lines.push_back(judgement.reason ? judgement.reason->text : missed_step(judgement, state));

  std::string text;
  for (const std::string& line : lines) {
    if (!line.empty()) text += wrapped(line, screen.columns);
  }
  return text;
}

}  // namespace jogo
