#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "console/interrupt.h"
#include "core/step.h"
#include "events/event.h"

namespace jogo {

// A move gets the first of these that fits. docs/replaying.md says what each means.
enum class Verdict { assisted, repair, adrift, mistake, deduced, leap, choice };
inline constexpr int kVerdictCount = 7;

// The English word, which is also the verdict's stable code.
const char* verdict_code(Verdict verdict);
// The verdict in the reader's language.
std::string verdict_title(Verdict verdict);

// What is made of one event. All of it stays empty for an event that is no move.
struct Judgement {
  std::optional<Verdict> verdict{};
  bool by_program = false;  // an `assist`, or the `redo` of one
  bool undone = false;      // a later `d` of this story cut it; its `redo` is a move of its own
  bool unsure = false;      // a search ran out of time, so the verdict may be wrong
  Time think_time = 0;      // since the board last changed, started or was loaded
  std::string technique{};  // the code of what gave a `deduced` move or the program's; else empty
  std::shared_ptr<const Step> reason{};   // for `deduced`: the step that gave it
  std::shared_ptr<const Step> easiest{};  // for `mistake` and `leap`: what was there, if anything
};

// The values and eliminations of one puzzle that the program has given away, and when it first did.
class Shown {
 public:
  void add(const Changes& changes, Time time);

  bool has_value(Cell cell, int value, Time until = INT64_MAX) const;
  // Whether the change sets a value or strikes candidates out, and all of that had been shown.
  bool covers(const Change& change, Time until = INT64_MAX) const;

 private:
  using FirstTimes = std::map<std::pair<Cell, int>, Time>;

  FirstTimes values_;
  FirstTimes eliminations_;
};

// What one player's stories of one puzzle hand on to the next. Start with an empty one.
struct Knowledge {
  Shown shown;
  // A save copies events. A copy keeps its first verdict, and costs no second search. The key is
  // the move's identity and the fingerprint of the position that it left.
  std::map<std::pair<EventId, std::uint64_t>, Judgement> judged;
};

// A judgement for each event of a story, which begins with its `start` and holds no other.
// Each search gets `seconds`. Threads may judge at once, each with its own Knowledge.
std::vector<Judgement> judge_story(std::span<const Event> story, Knowledge& knowledge,
                                   double seconds = kDefaultTimeLimit);

// A judgement for each event of a log. Its stories of one puzzle share their Knowledge.
// `on_move` is called after each move, to show progress.
std::vector<Judgement> judge_log(const std::vector<Event>& events,
                                 const std::function<void()>& on_move = {});

}  // namespace jogo
