#include "replay/grading/submission.h"

#include <algorithm>
#include <tuple>

#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

// The program numbers a recording's events one by one, at times that never go back.
bool has_gaps(const std::vector<Event>& events) {
  const auto is_gap = [](const Event& one, const Event& next) {
    return next.kind != EventKind::start && next.kind != EventKind::load &&
           (next.id != EventId{one.id.recording, one.id.place + 1} || next.time < one.time);
  };
  return std::adjacent_find(events.begin(), events.end(), is_gap) != events.end();
}

struct FiledStory {
  Story events;
  StorySource source;
  bool is_damaged = false;  // its file could not be read any further
};

class Grader {
 public:
  Grader(Submission& submission, const Report& report) : submission_(submission), report_(report) {
    submission.rows.clear();
    submission.notes.clear();
    for (const std::string& path : submission.ruined_files) damaged_.add_name(path);
  }

  void read(const LogFiles& found, const std::string& path) {
    try {
      add_log(found.read(path), path);
    } catch (const Refusal& refusal) {  // it has changed since its header was read
      submission_.notes.emplace_back(refusal.what());
      damaged_.add_name(path);
    }
  }

  void make_rows(const Stop& stop) {
    std::map<std::string, std::vector<FiledStory>> by_puzzle;
    for (FiledStory& story : stories_)
      by_puzzle[line_of(puzzle_of(story))].push_back(std::move(story));
    std::map<std::string, Row>& rows = submission_.rows;
    for (auto& [line, stories] : by_puzzle) rows[line] = row_of(std::move(stories), stop);

    const auto is_only_opened = [](const auto& entry) {
      return entry.second.has_no_move() && entry.second.hints == 0 && entry.second.flags.empty();
    };
    if (!std::all_of(rows.begin(), rows.end(), is_only_opened)) std::erase_if(rows, is_only_opened);
    if (rows.empty()) {
      rows[""].files = submission_.files;
      rows[""].flags.try_emplace(Flag::no_game);
      submission_.authorship.flag_sharing(nullptr, rows[""].flags);
    }
    for (auto& [line, row] : rows) {
      row.student = submission_.student;
      for (const std::string& path : damaged_.names) row.flags[Flag::damaged].add_name(path);
      for (const std::string& path : edited_.names) row.flags[Flag::edited].add_name(path);
    }
  }

 private:
  void add_log(Log log, const std::string& path) {
    const Header header = log.header;
    const bool is_damaged = log.damage.has_value();
    if (!log.warnings().empty()) submission_.notes.push_back(join(log.warnings(), " "));
    if (has_gaps(log.events)) edited_.add_name(path);
    const auto is_start = [](const Event& event) { return event.kind == EventKind::start; };
    std::size_t step =
        std::find_if(log.events.begin(), log.events.end(), is_start) - log.events.begin();
    const std::size_t events = log.events.size();

    std::vector<Story> stories = stories_of(std::move(log));
    if (stories.empty()) {
      if (is_damaged) damaged_.add_name(path);
      return;
    }
    if (report_.options.naming == Naming::log) note_copy(header, events, path);
    submission_.fresh_starts.insert(stories.front().front().id.recording);
    for (Story& story : stories) {
      submission_.authorship.note_story(header, story);
      std::vector<Board>& opened = submission_.opened;
      const Board puzzle = story.front().board->cleared();
      if (std::count(opened.begin(), opened.end(), puzzle) == 0) opened.push_back(puzzle);
      stories_.push_back({std::move(story), {path, step}});
      step += stories_.back().events.size();
    }
    stories_.back().is_damaged = is_damaged;
  }

  // Whoever hands in a copy of another's file would otherwise have no row, and no trace.
  void note_copy(const Header& header, std::size_t events, const std::string& path) {
    const auto [first, is_new] = paths_.try_emplace(
        {header.recording, header.time, header.is_save, header.player, events}, path);
    if (is_new) return;
    submission_.notes.push_back(
        tr("{} is a copy of {}, and counts once. If two students handed it in, use --student "
           "folder or --student file.",
           printable(path), printable(first->second)));
  }

  Board puzzle_of(const FiledStory& story) const {
    return report_.puzzles.graded_as(*story.events.front().board, submission_.opened);
  }

  Row row_of(std::vector<FiledStory> filed, const Stop& stop) const {
    const Authorship& authorship = submission_.authorship;
    const Board puzzle = puzzle_of(filed.front());
    Lines files;
    Flags flags;
    std::vector<Story> stories;
    std::map<EventId, StorySource> sources;  // by the story's last event
    for (auto& [story, source, is_damaged] : filed) {
      const Board& start = *story.front().board;
      if (start.has_marks() || report_.puzzles.origin_of(start) != nullptr)
        flags.try_emplace(Flag::pre_marked);
      if (is_damaged) flags[Flag::damaged].add_name(source.file);
      if (files.empty() || files.back() != source.file) files.push_back(source.file);
      sources.try_emplace(story.back().id, source);
      stories.push_back(std::move(story));
    }
    const JudgedGame game(puzzle, std::move(stories),
                          {[&](double) { return stop; },
                           [&](const Event& event) { return authorship.is_own(event); }});
    Row row{scorecard_of(game, puzzle, stop)};
    row.files = std::move(files);
    row.players = authorship.names();
    row.flags.merge(flags);
    authorship.flag_sharing(&game, row.flags);
    if (report_.options.with_timelines) {
      std::vector<StorySource> in_order;
      for (const Story& story : game.stories()) in_order.push_back(sources.at(story.back().id));
      row.timeline = timeline_of(game, puzzle, in_order, stop);
    }
    return row;
  }

  using FileKey = std::tuple<std::uint64_t, Time, bool, std::string, std::size_t>;

  Submission& submission_;
  const Report& report_;
  std::vector<FiledStory> stories_;
  std::map<FileKey, std::string> paths_;
  // The files that cast doubt on every row.
  Evidence damaged_;
  Evidence edited_;
};

}  // namespace

void grade_submission(Submission& submission, const LogFiles& found, const Report& report,
                      const GradeHost& host) {
  Grader grader(submission, report);
  for (const std::string& path : submission.files) grader.read(found, path);
  grader.make_rows(host.stop_after(report.options.time_limit));
}

}  // namespace jogo
