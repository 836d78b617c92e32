#include "replay/viewing/narration.h"

#include <array>

#include "console/drawing.h"
#include "console/progress.h"
#include "core/game.h"
#include "core/language.h"
#include "core/text/unicode.h"
#include "core/version.h"
#include "events/disk/clock.h"
#include "replay/viewing/log_paths.h"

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

std::string help_given(const Event& event, const Game& game) {
  if (!event.shown.empty()) return tr("was shown {}", summary_of(game, event.shown));
  if (event.has_detail(HelpGiven::where)) return tr("was told where to look");
  if (event.has_detail(HelpGiven::technique)) return tr("was told the technique");
  if (event.has_detail(HelpGiven::mistake)) return tr("was told what went wrong");
  return tr("asked for help, and there was none");
}

// A recording that loads a save takes in a copy of its events.
bool is_copy(const Log& log, std::size_t step) {
  return !log.header.is_save && log.events[step - 1].id != EventId{log.header.recording, step};
}

}  // namespace

JudgedLog open_log(const std::string& operand) {
  JudgedLog judged{read_log(log_path(operand)), {}};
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

std::string outcome_of(const Event& event, const Scene& scene) {
  if (event.kind == EventKind::refused)
    return tr("refused ({})", excerpt(detail_code(event.detail)));
  if (event.kind == EventKind::quit) return tr("quit");
  if (event.kind == EventKind::look) return tr("changed nothing");
  const Game& game = scene.board->game();
  const Size size = scene.board->size();
  switch (event.kind) {
    case EventKind::start: return tr("started a {}x{} {}", size.rows, size.columns, game.name());
    case EventKind::load: return tr("took up a saved game");
    case EventKind::save: return tr("saved the game");
    case EventKind::select: return tr("selected {}", game.cell_name(*event.cell));
    case EventKind::undo: return tr("took back {}", summary_of(game, reversed(event.changes)));
    case EventKind::hint:
    case EventKind::why: return help_given(event, game);
    default: return summary_of(game, event.changes);
  }
}

std::string verdict_line(const Judgement& judgement, const Scene& scene, const Screen& screen) {
  if (!judgement.verdict) return "";
  std::string verdict = verdict_title(*judgement.verdict);
  if (screen.colour) {
    const char* style = kVerdictStyles.at(static_cast<std::size_t>(*judgement.verdict));
    verdict = fmt::format("\x1b[{}m{}\x1b[0m", style, verdict);
  }
  if (judgement.reason) {
    verdict += " (" + technique_title(scene.board->game(), judgement.technique) + ")";
  } else if (judgement.verdict == Verdict::assisted && !judgement.by_program) {
    verdict += " (" + tr("shown before") + ")";
  }
  Lines parts = {verdict, duration_text(judgement.think_time)};
  if (judgement.undone) parts.push_back(tr("undone"));
  if (judgement.unsure) parts.push_back(tr("unsure: a search ran out of time"));
  return join(parts, ", ");
}

std::string missed_step(const Judgement& judgement, const Scene& scene) {
  if (judgement.verdict != Verdict::mistake && judgement.verdict != Verdict::leap) return "";
  if (!judgement.easiest) return tr("No known technique applied here.");
  const Step& step = *judgement.easiest;
  return tr("The easiest step was {}: {}", technique_title(scene.board->game(), step.technique),
            step.text);
}

std::string board_after(const Event& event, const Judgement& judgement, const Scene& scene,
                        const Screen& screen) {
  if (!scene.board) return "";
  Highlights highlights{scene.selection, cells_of(event.changes), cells_of(event.shown)};
  if (judgement.reason) highlights.marked = judgement.reason->because;
  for (const Cell cell : highlights.changed) std::erase(highlights.marked, cell);
  if (screen.terminal) highlights.at_fault = scene.board->game().review(*scene.board).at_fault;
  return draw_board(*scene.board, highlights, screen);
}

std::string account_of(const JudgedLog& judged, std::size_t step, const Scene& scene,
                       const Screen& screen) {
  const Event& event = judged.log.events[step - 1];
  const Judgement& judgement = judged.judgements[step - 1];
  Lines lines = {tr("Step {} of {}, {}, {}", step, judged.log.events.size(), local_time(event.time),
                    excerpt(event.player))};
  if (is_copy(judged.log, step)) lines.push_back(tr("This step came in with a loaded game."));
  lines.push_back(tr("Typed: {}", excerpt(event.text)));
  lines.push_back(tr("Result: {}", outcome_of(event, scene)));
  if (judgement.verdict) lines.push_back(tr("Verdict: {}", verdict_line(judgement, scene, screen)));
  lines.push_back(judgement.reason ? judgement.reason->text : missed_step(judgement, scene));

  std::string text;
  for (const std::string& line : lines) {
    if (!line.empty()) text += wrapped(line, screen.columns);
  }
  return text;
}

}  // namespace jogo
