#include "replay/viewing/show.h"

#include <algorithm>

#include "core/format.h"
#include "core/game.h"
#include "core/language.h"
#include "core/refusal.h"
#include "core/text/json.h"
#include "core/text/unicode.h"
#include "core/version.h"
#include "events/disk/clock.h"
#include "events/summary.h"
#include "replay/classroom/log_files.h"
#include "replay/viewing/narration.h"
#include "replay/viewing/operands.h"

namespace jogo {
namespace {

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

Json json_of(std::size_t step, const Event& event, const Judgement& judgement,
             const BoardState& state) {
  const Game* game = state.board ? &state.board->game() : nullptr;
  const auto list = [&](const Changes& changes) {
    return changes.empty() ? Json::array({}) : to_json(*game, changes);
  };
  const double think_seconds = static_cast<double>(judgement.think_time) / 1000;
  std::vector<Json::Field> fields;
  fields.emplace_back("n", step);
  fields.emplace_back("time", iso_time(event.time));
  fields.emplace_back("text", event.text);
  fields.emplace_back("undone", judgement.undone);
  fields.emplace_back("verdict",
                      judgement.verdict ? Json(verdict_code(*judgement.verdict)) : Json());
  fields.emplace_back("technique", text_or_null(judgement.technique));
  fields.emplace_back("think_seconds", judgement.verdict ? Json(think_seconds) : Json());
  fields.emplace_back("easiest", judgement.easiest ? to_json(*game, *judgement.easiest) : Json());
  fields.emplace_back("unsure", judgement.unsure);
  fields.emplace_back("kind", kind_code(event.kind));
  fields.emplace_back("command", text_or_null(event.command));
  fields.emplace_back("detail", text_or_null(detail_code(event.detail)));
  fields.emplace_back("cell", event.cell ? to_json(*event.cell) : Json());
  fields.emplace_back("changes", list(event.changes));
  fields.emplace_back("shown", list(event.shown));
  fields.emplace_back("game", game != nullptr ? Json(game->name()) : Json());
  fields.emplace_back("player", event.player);
  fields.emplace_back("id", event_code(event.id));
  fields.emplace_back("judged_by", kVersion);
  return Json::object(fields);
}

void show_json(const JudgedLog& judged, std::size_t steps) {
  BoardState state;
  for (std::size_t index = 0; index < steps; ++index) {
    const Event& event = judged.log.events[index];
    state.apply(event);
    print(json_of(index + 1, event, judged.judgements[index], state).text() + '\n');
  }
}

std::string padded(const std::string& text, int width) {
  return text + std::string(std::max(width - display_width(text), 0), ' ');
}

void show_text(const JudgedLog& judged, std::size_t steps) {
  constexpr int kTypedWidth = 10;
  constexpr int kOutcomeWidth = 14;
  const Screen screen = current_screen();
  const std::size_t digits = std::to_string(steps).size();
  if (judged.log.cut_off_line != 1U) print_sentences({heading_of(judged.log)});
  BoardState state;
  std::string sitting;
  for (std::size_t index = 0; index < steps; ++index) {
    const Event& event = judged.log.events[index];
    const Judgement& judgement = judged.judgements[index];
    state.apply(event);
    const std::string now = local_time(event.time, "%Y-%m-%d, ") + excerpt(event.player);
    if (now != sitting) print('\n' + now + '\n');
    sitting = now;

    std::string outcome = outcome_of(event, state.board);
    if (judgement.verdict) {
      outcome = padded(outcome, kOutcomeWidth) + "  " + verdict_line(judgement, state, screen);
    }
    print(fmt::format("{:>{}}  {}  {}  {}\n", index + 1, digits, local_time(event.time, "%H:%M:%S"),
                      padded(excerpt(event.text), kTypedWidth), outcome));
    const std::string missed = missed_step(judgement, state);
    if (!missed.empty()) print(std::string(digits + 2, ' ') + missed + '\n');
  }
  if (!state.board) return;
  print('\n' + board_after(judged.log.events[steps - 1], {}, state, screen));
}

void show_board(const Log& log, std::size_t steps) {
  BoardState state;
  for (std::size_t index = 0; index < steps; ++index) state.apply(log.events[index]);
  if (!state.board) {
    throw Refusal("no-board", tr("{} has no board at step {}.", log.name, steps));
  }
  print(state.board->game().format().plain_board(*state.board));
}

int show(const Arguments& arguments) {
  const std::optional<std::uint64_t> at = arguments.number("--at", 0, INT64_MAX);
  const std::string format = arguments.text("--format");
  const std::string operand = arguments.text("LOG");
  // A board needs no verdicts, and so no solver.
  const JudgedLog judged =
      format == "board" ? JudgedLog{read_log(log_named(operand)), {}} : open_log(operand);
  const Log& log = judged.log;
  print_errors(log.warnings());
  const std::size_t steps = at.value_or(log.events.size());
  if (steps > log.events.size()) {
    throw Refusal("no-step", tr("{} ends at step {}.", log.name, log.events.size()));
  }
  if (format == "text") show_text(judged, steps);
  if (format == "board") show_board(log, steps);
  if (format == "json") show_json(judged, steps);
  return log.damage ? kBadInput : kDone;
}

}  // namespace

Subcommand show_subcommand() {
  return {"show",
          translatable("Lists a log's steps with their verdicts, or prints its board."),
          {log_parameter(),
           {"--at", "N", translatable("Stops after step N; else after the last.")},
           {"--format",
            "",
            translatable("A list, the plain board, or a JSON object a step."),
            {"text", "board", "json"}}},
          show};
}

}  // namespace jogo
