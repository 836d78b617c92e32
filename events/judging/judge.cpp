#include "events/judging/judge.h"

#include <algorithm>

#include "events/judging/analyst.h"
#include "events/judging/story_judge.h"

namespace jogo {

std::vector<Judgement> judge_log(const std::vector<Event>& events, const Judging& judging) {
  const auto is_start = [](const Event& event) { return event.kind == EventKind::start; };
  auto start = std::find_if(events.begin(), events.end(), is_start);
  std::vector<Judgement> judgements(start - events.begin());
  std::vector<std::pair<const Board*, Knowledge>> puzzles;
  while (start != events.end()) {
    const Board& board = *start->board;
    auto puzzle = std::find_if(puzzles.begin(), puzzles.end(), [&](const auto& known) {
      const Board& other = *known.first;
      const Stop stop = judging.stop_after(kDefaultTimeLimit);
      return same_puzzle(board, other) || adds_givens(board, other, stop) ||
             adds_givens(other, board, stop);
    });
    if (puzzle == puzzles.end()) puzzle = puzzles.emplace(puzzles.end(), &board, Knowledge{});
    const auto end = std::find_if(start + 1, events.end(), is_start);
    for (Judgement& judgement : judge_story({start, end}, puzzle->second, judging)) {
      judgements.push_back(std::move(judgement));
    }
    start = end;
  }
  return judgements;
}

}  // namespace jogo
