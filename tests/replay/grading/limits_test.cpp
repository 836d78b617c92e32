// No hand-in stops a class.

#include <new>

#include "replay/grading/student_logs.h"
#include "tests/replay/grading/classroom.h"

namespace jogo::test {

TEST(a_hand_in_has_one_search_budget_and_is_named_if_it_runs_out) {
  Classroom room;
  room.sit("ana", kOpenSudoku + Lines{"w204"} + kOpenHitori + Lines{"b a1"});
  room.sit("ana", kOpenSudoku + Lines{"w306"});
  room.sit("rui", kOpenHitori + Lines{"b a1"});
  std::vector<double> budgets;  // Ana's, Rui's, the comparison's, and Ana's again
  const auto anas_run_out = [&](double seconds) -> Stop {
    budgets.push_back(seconds);
    return [is_anas = budgets.size() == 1 || budgets.size() == 4] { return is_anas; };
  };
  const Report report =
      grade_class({.paths = {room.path("class")}, .time_limit = 5}, {.stop_after = anas_run_out});
  CHECK_EQ(budgets.at(0) + budgets.at(3), 5.0);
  CHECK_EQ(report.rows.size(), 3U);
  for (const Row& row : report.rows) CHECK_EQ(flags_of(row), row.student == "ana" ? "unsure" : "");
  CHECK_EQ(report.notes.size(), 1U);
  CHECK_HAS(report.notes[0], "The games of ana needed more than 5 s");
}

TEST(a_hand_in_that_is_graded_twice_gets_no_second_budget) {
  Classroom room;
  room.sit("ana", kOpenHitori + Lines{"b a1", "g @save"});
  room.sit("rui", {"l @save", "b c1"});
  std::vector<double> budgets;  // Ana's and Rui's, the comparison's, and theirs again
  const auto first_round_runs_out = [&](double seconds) -> Stop {
    budgets.push_back(seconds);
    return [is_first_round = budgets.size() <= 2] { return is_first_round; };
  };
  const Report report =
      grade_class({.paths = {room.path("class")}}, {.stop_after = first_round_runs_out});
  CHECK_EQ(budgets.at(0) + budgets.at(3), kDefaultTimeLimit);
  CHECK_EQ(budgets.at(1) + budgets.at(4), kDefaultTimeLimit);
  for (const Row& row : report.rows) CHECK_EQ(flags_of(row), "shared-recording");
  CHECK(report.notes.empty());
}

TEST(a_student_who_needs_too_much_memory_is_named_and_the_rest_are_graded) {
  Classroom room;
  room.sit("ana", kOpenHitori + Lines{"b a1"});
  room.sit("rui", kOpenHitori + Lines{"b a1"});
  const auto grade_failing = [&](const std::set<int>& calls) {
    int call = 0;
    const auto stop_after = [&](double) -> Stop {
      if (calls.contains(++call)) throw std::bad_alloc();
      return never_stop;
    };
    return grade_class({.paths = {room.path("class")}}, {.stop_after = stop_after});
  };
  const Report recovered = grade_failing({1});
  CHECK(recovered.notes.empty() && row_of(recovered, "ana").own_cells == 1);
  const Report report = grade_failing({1, 3});
  CHECK_HAS(report.notes.at(0), "not enough memory to grade " + room.path("class/ana/"));
  CHECK_EQ(flags_of(row_of(report, "ana")), "no-game damaged");
  CHECK_EQ(row_of(report, "rui").own_cells, 1);
}

TEST(a_log_too_large_to_read_is_named_and_the_students_other_files_are_read) {
  Classroom room;
  const std::string small = room.path(room.sit("ana", kOpenHitori));
  LogFiles found;
  found.zipped["huge.jlog"] = []() -> Input { throw std::bad_alloc(); };
  const std::vector<Seat> seats;
  const Seating seating(seats);
  const std::set<EventId> starter;
  Submission submission{"ana", "ana", {"ana", seating, starter}, {"huge.jlog", small}};
  const StudentLogs logs = read_logs(submission, found, Naming::log);
  CHECK_EQ(logs.stories.size(), 1U);
  CHECK(logs.flags.at(Flag::damaged).names.contains("huge.jlog"));
  CHECK_EQ(submission.notes, Lines{"There is not enough memory to grade huge.jlog."});
}

TEST(the_copies_that_resume_makes_change_no_figure) {
  Classroom room;
  const Lines ladder = ladder_of(kHitori);
  std::string last = room.sit("ana", kOpenHitori + Lines{"r a1", "d"});
  for (const std::string& line : part_of(ladder, 0, 6))
    last = room.sit("ana", {fmt::format("l @{}", last), line});
  const Row all = room.only_row();
  const Row alone = room.only_row(last);
  CHECK_EQ(all.files.size(), 7U);
  CHECK(all.moves == 7 && all.own_cells == 6 && all.flags.empty());
  CHECK(alone.moves == 7 && alone.score() == all.score() && alone.active_time == all.active_time);
}

TEST(a_name_of_60000_characters_is_cut_in_every_format) {
  Classroom room;
  room.forge(room.sit("ana", kOpenHitori + Lines{"b a1"}), [](Log& log) {
    log.header.player = std::string(60'000, 'x');
    for (Event& event : log.events) event.player = log.header.player;
  });
  const Report report = grade_class({.paths = {room.path("class")}, .with_timelines = true});
  CHECK_EQ(report.rows.at(0).own_cells, 1);
  for (const std::string& format : report_formats()) {
    CHECK_LACKS(write_report(report, format).text, std::string(300, 'x'));
  }
}

}  // namespace jogo::test
