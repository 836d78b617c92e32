#include "events/scoring/habits.h"

namespace jogo {
namespace {

bool is_typed_move(const JudgedEvent& entry) {
  return entry.is_own && entry.event->kind == EventKind::move;
}

bool retypes_answers(const std::vector<JudgedEvent>& entries) {
  constexpr std::size_t kManyCells = 5;
  std::set<std::pair<Cell, int>> filled_in;
  std::set<Cell> retyped;
  for (const JudgedEvent& entry : entries) {
    for (const Change& change : entry.event->changes) {
      if (!change.sets_value()) continue;
      const std::pair<Cell, int> answer(change.cell, change.after.value);
      if (entry.event->kind == EventKind::assist) filled_in.insert(answer);
      if (is_typed_move(entry) && filled_in.contains(answer)) retyped.insert(change.cell);
    }
  }
  return retyped.size() >= kManyCells;
}

bool is_check(const Event& event) {
  return event.command == "verify" || event.kind == EventKind::hint || event.kind == EventKind::why;
}

bool takes_back(const Event& event, const Event& move) {
  return event.kind == EventKind::undo ||
         (event.kind == EventKind::move && event.changes[0].cell == move.changes[0].cell);
}

// A trial is a move that is taken back at once, having been checked or being a mistake.
bool has_run_of_trials(const std::vector<JudgedEvent>& entries) {
  constexpr int kManyTrials = 3;
  constexpr int kMostMovesBetween = 3;
  const JudgedEvent* move = nullptr;
  bool checked = false;
  int trials = 0;
  int moves_since_trial = 0;
  for (const JudgedEvent& entry : entries) {
    checked = checked || is_check(*entry.event);
    if (entry.event->changes.empty()) continue;
    if (move != nullptr && takes_back(*entry.event, *move->event) &&
        (checked || move->judgement.verdict == Verdict::mistake)) {
      if (++trials == kManyTrials) return true;
      moves_since_trial = 0;
    } else if (++moves_since_trial > kMostMovesBetween) {
      trials = 0;
    }
    move = is_typed_move(entry) ? &entry : nullptr;
    checked = false;
  }
  return false;
}

bool has_run_of_fast_moves(const std::vector<JudgedEvent>& entries) {
  constexpr int kLongRun = 10;
  constexpr Time kFastestTyping = 300;
  int run = 0;
  for (const JudgedEvent& entry : entries) {
    if (!is_typed_move(entry)) continue;
    run = entry.judgement.think_time < kFastestTyping ? run + 1 : 0;
    if (run == kLongRun) return true;
  }
  return false;
}

}  // namespace

void flag_habits(const JudgedGame& game, Flags& flags) {
  if (retypes_answers(game.entries())) flags.try_emplace(Flag::retyped);
  if (has_run_of_trials(game.entries())) flags.try_emplace(Flag::guessing);
  if (has_run_of_fast_moves(game.entries())) flags.try_emplace(Flag::too_fast);
}

}  // namespace jogo
