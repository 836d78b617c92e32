#include "replay/grading/timeline.h"

#include "core/game.h"
#include "core/text/unicode.h"
#include "events/summary.h"

namespace jogo {
namespace {

// A story's board, moved forward as its events come up.
struct Branch {
  Board board;
  std::size_t applied = 0;
};

std::vector<int> indices_of(const std::vector<Cell>& cells, const Board& board) {
  std::vector<int> indices;
  indices.reserve(cells.size());
  for (const Cell cell : cells) indices.push_back(board.index_of(cell));
  return indices;
}

Moment moment_of(const JudgedEvent& entry, const Board& puzzle) {
  const Game& game = puzzle.game();
  const Event& event = *entry.event;
  const Judgement& judgement = entry.judgement;
  Moment moment{event.kind,    judgement.verdict,    judgement.undone,
                !entry.is_own, judgement.think_time, excerpt(event.text)};
  const Changes& changes = event.changes.empty() ? event.shown : event.changes;
  if (!changes.empty()) moment.outcome = summary_of(game, changes);
  moment.changed = indices_of(cells_of(changes), puzzle);
  if (!judgement.technique.empty()) {
    moment.technique = printable(technique_title(game, judgement.technique));
  }
  if (judgement.easiest) moment.easiest = judgement.easiest->text;
  const auto& step = judgement.reason ? judgement.reason : judgement.easiest;
  if (step) moment.because = indices_of(step->because, puzzle);
  return moment;
}

}  // namespace

std::vector<Moment> timeline_of(const JudgedGame& game, const Board& puzzle,
                                const std::vector<StorySource>&, const Stop&) {
  std::vector<Branch> branches;
  for (const auto& story : game.stories()) branches.push_back({*story.front().board});
  std::vector<Face> faces = puzzle.game().picture(puzzle).faces;
  std::vector<Moment> timeline;
  for (const JudgedEvent& entry : game.entries()) {
    if (entry.event->kind == EventKind::quit) continue;
    Branch& branch = branches[entry.story];
    for (; branch.applied <= entry.index; ++branch.applied) {
      apply_changes(game.stories()[entry.story][branch.applied].changes, branch.board);
    }
    Moment moment = moment_of(entry, puzzle);
    std::vector<Face> next = puzzle.game().picture(branch.board).faces;
    for (std::size_t cell = 0; cell < next.size(); ++cell) {
      if (next[cell] != faces[cell]) moment.faces.emplace_back(cell, next[cell]);
    }
    faces = std::move(next);
    timeline.push_back(std::move(moment));
  }
  return timeline;
}

}  // namespace jogo
