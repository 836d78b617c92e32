#include "events/judging/judged_game.h"

#include <algorithm>

#include "core/game.h"
#include "events/judging/analyst.h"
#include "events/judging/story_judge.h"
#include "events/judging/summing_up.h"

namespace jogo {
namespace {

using Story = std::vector<Event>;

// When each event reached the player. Those of someone else's save came when it was loaded.
std::vector<Time> arrival_times(const Story& story, const Judging& judging) {
  std::vector<Time> times(story.size());
  std::optional<Time> next_own;
  for (std::size_t index = story.size(); index-- > 0;) {
    if (judging.is_own(story[index])) next_own = story[index].time;
    times[index] = next_own.value_or(story[index].time);
  }
  return times;
}

// The last change of each branch that no story goes on from, with a story that ends in it.
// A story whose last change is someone else's was only looked at, and is no branch.
std::map<EventId, const Story*> branch_ends(const std::vector<Story>& stories,
                                            const std::vector<JudgedEvent>& entries) {
  std::set<EventId> own;
  for (const JudgedEvent& entry : entries) {
    if (entry.is_own) own.insert(entry.event->id);
  }
  std::map<EventId, const Story*> ends;
  std::set<EventId> continued;
  for (const Story& story : stories) {
    std::vector<EventId> changes;
    for (const Event& event : story) {
      if (!event.changes.empty()) changes.push_back(event.id);
    }
    if (changes.empty() || !own.contains(changes.back())) continue;
    ends[changes.back()] = &story;
    continued.insert(changes.begin(), changes.end() - 1);
  }
  for (const EventId id : continued) ends.erase(id);
  return ends;
}

// A move is judged by all that was shown before it, on whichever branch. Within one millisecond
// only a story's own order can tell, which judge_story() sees to.
void note_shown(const Story& story, const std::vector<Time>& arrivals, Shown& shown) {
  for (std::size_t index = 0; index < story.size(); ++index) {
    shown.add(shown_by(story[index]), arrivals[index] + 1);
  }
}

std::map<std::uint64_t, Time> ends_of_recordings(const std::vector<Story>& stories) {
  std::map<std::uint64_t, Time> ends;
  for (const Story& story : stories) {
    for (const Event& event : story) {
      ends[event.id.recording] = std::max(ends[event.id.recording], event.time);
    }
  }
  return ends;
}

Board board_after(std::span<const Event> story) {
  Board board = *story.front().board;
  for (const Event& event : story) apply_changes(event.changes, board);
  return board;
}

const Story& final_story(const std::vector<Story>& stories,
                         const std::vector<JudgedEvent>& entries) {
  if (stories.size() == 1) return stories.front();
  const std::map<EventId, const Story*> ends = branch_ends(stories, entries);
  const Story* latest = nullptr;
  for (std::size_t index = entries.size(); index-- > 0;) {
    const auto end = ends.find(entries[index].event->id);
    if (end == ends.end()) continue;
    if (is_solved(board_after(*end->second))) return *end->second;
    if (latest == nullptr) latest = end->second;
  }
  return latest != nullptr ? *latest : stories.back();
}

}  // namespace

JudgedGame::JudgedGame(const Board& puzzle, std::vector<Story> stories, const Judging& judging)
    : stories_(std::move(stories)), final_board_(puzzle) {
  std::stable_sort(stories_.begin(), stories_.end(), [](const Story& one, const Story& other) {
    return one.back().time < other.back().time;
  });
  Knowledge knowledge;
  std::vector<std::vector<Time>> arrivals_by_story;
  for (const Story& story : stories_) {
    arrivals_by_story.push_back(arrival_times(story, judging));
    note_shown(story, arrivals_by_story.back(), knowledge.shown);
  }

  const std::map<std::uint64_t, Time> ends = ends_of_recordings(stories_);
  std::map<EventId, Time> times;
  std::map<std::pair<Time, EventId>, JudgedEvent> in_order;
  for (std::size_t number = 0; number < stories_.size(); ++number) {
    const Story& story = stories_[number];
    const std::vector<Judgement> judgements = judge_story(story, knowledge, judging);
    const std::vector<Time>& arrivals = arrivals_by_story[number];
    Time time = arrivals.front();
    for (std::size_t index = 0; index < story.size(); ++index) {
      const Event& event = story[index];
      // A sitting comes after the one whose save it loaded, even if its computer's clock is behind.
      if (index > 0 && event.id.recording != story[index - 1].id.recording &&
          arrivals[index] <= time) {
        time = std::max(time, ends.at(story[index - 1].id.recording)) + 1;
      }
      time = std::max(time, arrivals[index]);
      time = times.try_emplace(event.id, time).first->second;
      const JudgedEvent fresh{&event, judgements[index], judging.is_own(event), number, index};
      JudgedEvent& entry = in_order.try_emplace({time, event.id}, fresh).first->second;
      entry.judgement.undone = entry.judgement.undone || fresh.judgement.undone;
      is_inconsistent_ = is_inconsistent_ || *entry.event != event;
    }
  }
  for (auto& [when, entry] : in_order) entries_.push_back(std::move(entry));
  final_board_ = board_after(final_story(stories_, entries_));
  summary_ = sum_up(*this, puzzle, knowledge.shown, judging.stop_after(kDefaultTimeLimit));
}

Board JudgedGame::board_before(std::size_t entry, std::size_t changes) const {
  const JudgedEvent& at = entries_[entry];
  Board board =
      board_after(std::span(stories_[at.story]).first(std::max<std::size_t>(at.index, 1)));
  for (const Change& change : std::span(at.event->changes).first(changes))
    board[change.cell].mark = change.after;
  return board;
}

}  // namespace jogo
