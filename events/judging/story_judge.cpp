#include "events/judging/story_judge.h"

#include <algorithm>

#include "events/judging/analyst.h"

namespace jogo {
namespace {

// A step is looked for this many moves back: more than any step takes to type.
constexpr std::size_t kLongestStep = 32;

// Whether it adds to what the board says, and takes nothing back.
bool only_adds(const Change& change) {
  return !change.before.decided() &&
         (change.before.struck_out() - change.after.struck_out()).empty();
}

bool gives(const SharedStep& step, const Change& move) {
  const auto matches = [&](const Change& change) {
    return change.cell == move.cell && change.after.value == move.after.value &&
           (move.newly_struck_out() - change.after.struck_out()).empty();
  };
  return step && std::any_of(step->changes.begin(), step->changes.end(), matches);
}

// Goes through one story, event by event.
class Judge {
 public:
  Judge(std::span<const Event> story, Knowledge& knowledge, const Judging& judging)
      : story_(story),
        knowledge_(knowledge),
        position_(*story.front().board),
        judging_(judging),
        analyst_(position_.board(), judging),
        judgements_(story.size()) {}

  std::vector<Judgement> judge_all() {
    Time last_change = 0;
    for (std::size_t index = 0; index < story_.size(); ++index) {
      const Event& event = story_[index];
      now_ = std::max(now_, event.time);
      if (event.is_move()) {
        make(index);
        judgements_[index].think_time = std::max<Time>(event.time - last_change, 0);
        judging_.on_move();
      } else if (event.kind == EventKind::undo) {
        undo(event);
      }
      knowledge_.shown.add(shown_by(event), event.time);
      if (!event.changes.empty() || index == 0 || event.kind == EventKind::load) {
        last_change = event.time;
      }
    }
    return std::move(judgements_);
  }

 private:
  void undo(const Event& event) {
    judgements_[standing_.back()].undone = true;
    redoable_.push_back(standing_.back());
    standing_.pop_back();
    position_.apply(event.changes);
  }

  void make(std::size_t index) {
    const Event& event = story_[index];
    const std::uint64_t met = position_.fingerprint();
    position_.apply(event.changes);
    standing_.push_back(index);
    if (event.kind == EventKind::redo) {
      judgements_[index] = judgements_[redoable_.back()];
      judgements_[index].undone = false;
      redoable_.pop_back();
      return;
    }
    const auto [entry, is_new] = knowledge_.judged.try_emplace({event.id, met});
    if (is_new) {
      const int doubts = analyst_.doubts();
      if (event.kind == EventKind::assist) {
        entry->second = judge_help(event.changes);
      } else {
        const MoveJudgement move = judge_own(event.changes);
        entry->second = {move.verdict, move.basis, move.technique, move.reason,
                         move.easiest, 0,          {move}};
      }
      entry->second.unsure = analyst_.doubts() > doubts;
    }
    judgements_[index] = entry->second;
  }

  static Judgement judge_help(const Changes& changes) {
    return {.verdict = Verdict::assisted,
            .technique = changes.front().reason.technique,
            .by_program = true};
  }

  // The first change is the player's. Any others are eliminations that it made the program
  // withdraw.
  MoveJudgement judge_own(const Changes& changes) {
    if (knowledge_.shown.covers(changes.front(), now_)) return {Verdict::assisted};
    const bool is_solvable = analyst_.is_solvable(position_);
    position_.take_back(changes);
    MoveJudgement judgement = judge_from_before(changes.front(), is_solvable);
    if (judgement.verdict == Verdict::mistake || judgement.verdict == Verdict::leap) {
      judgement.easiest = analyst_.easiest_step(position_);
    }
    position_.apply(changes);
    return judgement;
  }

  MoveJudgement judge_from_before(const Change& move, bool leaves_solution) {
    if (!analyst_.is_solvable(position_)) {
      return {leaves_solution ? Verdict::repair : Verdict::adrift};
    }
    if (!leaves_solution) return {Verdict::mistake};
    // Erasing or swapping a mark that could have stayed is neither wrong nor forced.
    if (!only_adds(move)) return {Verdict::choice};
    SharedStep step = analyst_.justification(position_, move);
    if (!step) step = step_under_way(move);
    if (step) return {.verdict = Verdict::deduced, .technique = step->technique, .reason = step};
    return {analyst_.is_forced(position_, move) ? Verdict::leap : Verdict::choice};
  }

  // A step's changes are typed one by one, and the first may destroy the pattern that gave the
  // rest. So this looks at the steps of earlier positions, as far back as their marks all stand.
  SharedStep step_under_way(const Change& move) {
    Position earlier = position_;
    SharedStep step = analyst_.easiest_step(earlier);
    const std::size_t reach = std::min(standing_.size(), kLongestStep);
    for (std::size_t back = 1; back <= reach && !gives(step, move); ++back) {
      const std::size_t index = standing_[standing_.size() - back];
      const Changes& changes = story_[index].changes;
      if (!std::all_of(changes.begin(), changes.end(), only_adds)) break;
      earlier.take_back(changes);
      step = judgements_[index].reason;
      if (!gives(step, move)) step = analyst_.easiest_step(earlier);
    }
    return gives(step, move) ? step : nullptr;
  }

  std::span<const Event> story_;
  Knowledge& knowledge_;
  Position position_;
  const Judging& judging_;
  Analyst analyst_;
  std::vector<Judgement> judgements_;
  std::vector<std::size_t> standing_;  // the indices of the moves that stand, oldest first
  std::vector<std::size_t> redoable_;  // and of those taken back, the latest last
  Time now_ = INT64_MIN;  // the latest time so far, since a clock may be set back between sittings
};

}  // namespace

std::vector<Judgement> judge_story(std::span<const Event> story, Knowledge& knowledge,
                                   const Judging& judging) {
  return Judge(story, knowledge, judging).judge_all();
}

}  // namespace jogo
