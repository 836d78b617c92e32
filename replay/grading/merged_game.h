#pragma once

#include <vector>

#include "events/disk/log_reader.h"
#include "events/judging/verdict.h"
#include "replay/grading/census.h"

namespace jogo {

// One event of a merged game.
struct Entry {
  const Event* event = nullptr;
  Judgement judgement{};
  bool is_own = false;  // it happened while this student played
  // Where it stands in one of the stories that hold it.
  std::size_t story = 0;
  std::size_t index = 0;

  bool is_players_move() const { return event->is_move() && !judgement.by_program; }
};

// A student's stories of one puzzle, from all their recordings and saves, as one list of events.
// Going back to a save or starting again makes a branch, and every branch is in the list.
class MergedGame {
 public:
  MergedGame(std::vector<Story> stories, const Dossier& dossier);
  MergedGame(const MergedGame&) = delete;
  MergedGame& operator=(const MergedGame&) = delete;

  const std::vector<Story>& stories() const { return stories_; }
  // Each event once, in the order in which they reached the student.
  const std::vector<Entry>& entries() const { return entries_; }
  // All that the program gave away, on any branch.
  const Shown& shown() const { return knowledge_.shown; }
  // The end of the latest branch that solved the puzzle, or else of the latest branch. Loading a
  // save, or the puzzle afresh, makes no branch until the student changes the board.
  Board final_board() const;
  // Whether two copies of one event differ.
  bool is_inconsistent() const { return is_inconsistent_; }

 private:
  std::vector<Story> stories_;
  Knowledge knowledge_;
  std::vector<Entry> entries_;
  bool is_inconsistent_ = false;
};

}  // namespace jogo
