#pragma once

#include "console/interrupt.h"
#include "events/judging/story_judge.h"

namespace jogo {

inline std::vector<Judgement> judge_story(std::span<const Event> story, Knowledge& knowledge) {
  return judge_story(story, knowledge, {.stop_after = stop_after});
}

inline std::vector<Judgement> judge_log(
    const std::vector<Event>& events, const std::function<void()>& on_move = [] {}) {
  return judge_log(events, Judging{.stop_after = stop_after, .on_move = on_move});
}

}  // namespace jogo
