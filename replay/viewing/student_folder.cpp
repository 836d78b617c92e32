#include "replay/viewing/student_folder.h"

#include <algorithm>
#include <map>

#include "console/interrupt.h"
#include "console/progress.h"
#include "core/language.h"
#include "core/refusal.h"
#include "replay/grading/puzzles.h"

namespace jogo {
namespace {

using SourcedStories = std::vector<std::pair<Story, FolderGame::Source>>;

void add_stories(Log log, const std::string& path, SourcedStories& stories) {
  const auto is_start = [](const Event& event) { return event.kind == EventKind::start; };
  std::size_t steps =
      std::find_if(log.events.begin(), log.events.end(), is_start) - log.events.begin();
  for (Story& story : stories_of(std::move(log))) {
    stories.emplace_back(std::move(story), FolderGame::Source{path, steps});
    steps += stories.back().first.size();
  }
}

FolderGame merged(const Puzzle& puzzle, SourcedStories sourced) {
  std::vector<Story> stories;
  std::map<EventId, FolderGame::Source> by_last_event;
  for (auto& [story, source] : sourced) {
    by_last_event.try_emplace(story.back().id, source);
    stories.push_back(std::move(story));
  }
  Progress progress(tr("Judging moves:"), 0);
  const Judging judging{.stop_after = stop_after, .on_move = [&] { progress.advance(); }};
  FolderGame result{puzzle.name, JudgedGame(puzzle.board, std::move(stories), judging), {}};
  for (const Story& story : result.game.stories()) {
    result.sources.push_back(by_last_event.at(story.back().id));
  }
  return result;
}

}  // namespace

StudentFolder read_student_folder(const LogFiles& found) {
  StudentFolder folder{{}, found.notes(), !found.problems.empty()};
  SourcedStories stories;
  for (const std::string& path : found.logs) {
    try {
      Log log = found.read(path);
      append(folder.warnings, log.warnings());
      folder.is_damaged = folder.is_damaged || log.damage;
      add_stories(std::move(log), path, stories);
    } catch (const Refusal& refusal) {
      folder.warnings.emplace_back(refusal.what());
      folder.is_damaged = true;
    }
  }
  Puzzles puzzles;
  std::vector<Board> opened;
  for (const auto& [story, source] : stories) {
    const Board puzzle = story.front().board->cleared();
    if (puzzles.add(puzzle) == opened.size()) opened.push_back(puzzle);
  }
  for (std::size_t number = 0; number < opened.size(); ++number) puzzles.count_student(number);
  puzzles.find_origins(stop_after(kDefaultTimeLimit));
  std::map<std::size_t, SourcedStories> by_puzzle;
  for (auto& story : stories) {
    const Board puzzle = puzzles.graded_as(*story.first.front().board, opened);
    by_puzzle[puzzles.add(puzzle)].push_back(std::move(story));
  }
  for (auto& [number, some] : by_puzzle) {
    folder.games.push_back(merged(puzzles[number], std::move(some)));
  }
  return folder;
}

}  // namespace jogo
