#include "events/judging/summing_up.h"

#include <algorithm>

#include "core/game.h"

namespace jogo {
namespace {

using Count = Solutions::Count;
using Answer = std::pair<Cell, int>;  // a cell and a value for it

// The first appearance of an answer on the player's board.
struct Source {
  std::size_t entry = 0;
  bool is_own = false;  // the player typed it, and it did not come with a board or a borrowed game
};

std::map<Answer, Source> sources_of(const JudgedGame& game) {
  std::map<Answer, Source> sources;
  for (std::size_t index = 0; index < game.entries().size(); ++index) {
    const JudgedEvent& entry = game.entries()[index];
    if (const std::optional<Board>& board = entry.event->board) {
      for (const Cell cell : board->cells()) {
        const Mark& mark = (*board)[cell].mark;
        if (mark.decided()) sources.try_emplace({cell, mark.value}, Source{index});
      }
    }
    for (const Change& change : entry.event->changes) {
      const Source source{index, entry.is_own && entry.is_players_move()};
      if (change.sets_value()) sources.try_emplace({change.cell, change.after.value}, source);
    }
  }
  return sources;
}

// Those of `answers` that agree with one solution. Where there are several solutions and the
// answers fit none, each is kept if it fits those kept before it.
std::set<Cell> right_cells(const Board& puzzle, const std::vector<Answer>& answers,
                           const Stop& stop, GameSummary& summary) {
  Board position = puzzle;
  for (const auto& [cell, value] : answers) position[cell].mark.value = value;
  Solutions solutions = puzzle.game().solve(position, stop);
  if (!solutions.first) solutions = puzzle.game().solve(puzzle, stop);
  if (!solutions.first) {
    summary.has_solution = solutions.count != Count::none;
    summary.unsure = summary.unsure || summary.has_solution;
    return {};
  }
  std::set<Cell> right;
  position = puzzle;
  for (const auto& [cell, value] : answers) {
    position[cell].mark.value = value;
    if ((*solutions.first)[cell].mark.value != value && solutions.count == Count::multiple) {
      Solutions others = puzzle.game().solve(position, stop);
      if (others.first) solutions = std::move(others);
    }
    if ((*solutions.first)[cell].mark.value == value) {
      right.insert(cell);
    } else {
      position[cell] = puzzle[cell];
    }
  }
  return right;
}

void count_cells(const JudgedGame& game, const Board& puzzle, const Shown& shown, const Stop& stop,
                 GameSummary& summary) {
  const Board& board = game.final_board();
  summary.open_cells = puzzle.open_cells();
  summary.solved = is_solved(board);
  const std::map<Answer, Source> sources = sources_of(game);
  std::vector<Answer> answers;
  for (const Cell cell : puzzle.cells()) {
    const Answer answer(cell, board[cell].mark.value);
    if (!puzzle[cell].fixed && sources.contains(answer)) answers.push_back(answer);
  }
  std::stable_sort(answers.begin(), answers.end(), [&](const Answer& one, const Answer& other) {
    return sources.at(one).entry < sources.at(other).entry;
  });

  const std::set<Cell> right = right_cells(puzzle, answers, stop, summary);
  for (const Answer& answer : answers) {
    const auto [cell, value] = answer;
    const Source& source = sources.at(answer);
    DecidedCell decided{cell, value, source.is_own ? Actor::player : Actor::nobody, source.entry};
    decided.is_right = right.contains(cell);
    if (shown.has_value(cell, value)) decided.by = Actor::program;
    if (decided.by == Actor::program) ++summary.assisted_cells;
    if (decided.by == Actor::player && decided.is_right) ++summary.own_cells;
    summary.cells.push_back(decided);
  }
}

void count_move(const JudgedEvent& entry, const MoveJudgement& move, GameSummary& summary) {
  ++summary.verdicts[static_cast<std::size_t>(*move.verdict)];
  if (entry.is_players_move()) ++summary.moves;
  if (move.verdict == Verdict::deduced) ++summary.techniques[move.technique].found;
  if (move.easiest) ++summary.techniques[move.easiest->technique].missed;
  if (move.verdict == Verdict::mistake)
    summary.wrong_cells.insert(entry.event->changes[move.change].cell);
}

void count_events(const JudgedGame& game, GameSummary& summary) {
  constexpr Time kLongestActivePause = 10 * 60 * 1000;
  for (const JudgedEvent& entry : game.entries()) {
    if (!entry.is_own) continue;
    const Event& event = *entry.event;
    if (!summary.started) summary.started = event.time;
    if (entry.judgement.by_program) count_move(entry, entry.judgement, summary);
    for (const MoveJudgement& move : entry.judgement.moves) count_move(entry, move, summary);
    summary.unsure = summary.unsure || entry.judgement.unsure;
    if (event.kind == EventKind::undo) ++summary.undone;
    if (event.kind == EventKind::hint || event.kind == EventKind::why) ++summary.hints;
    // What came before a sitting's first event was another sitting, or another puzzle.
    if (entry.index == 0 || event.kind == EventKind::load) continue;
    const Time pause = event.time - game.stories()[entry.story][entry.index - 1].time;
    if (pause > 0 && pause <= kLongestActivePause) summary.active_time += pause;
  }
  summary.charged_hints = summary.hints;
}

}  // namespace

GameSummary sum_up(const JudgedGame& game, const Board& puzzle, const Shown& shown,
                   const Stop& stop) {
  GameSummary summary;
  count_events(game, summary);
  count_cells(game, puzzle, shown, stop, summary);
  return summary;
}

}  // namespace jogo
