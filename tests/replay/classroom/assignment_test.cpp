#include "console/puzzle_request.h"
#include "replay/classroom/roster.h"
#include "replay/classroom/spreadsheet.h"
#include "replay/grading/rubric_file.h"
#include "tests/replay/grading/classroom.h"
#include "tests/support/program.h"

namespace jogo::test {
namespace {

Roster roster_from(std::string_view bytes) {
  const Scratch scratch;
  return read_roster(scratch.write("roster.csv", bytes));
}

// "name/email/id/username" for each student.
std::string people_in(std::string_view bytes) {
  Lines people;
  for (const Person& person : roster_from(bytes).people) {
    people.push_back(join({person.name, person.email, person.id, person.username}, "/"));
  }
  return join(people, " | ");
}

Rubric rubric_from(std::string_view bytes) {
  const Scratch scratch;
  return read_rubric(scratch.write("rubric", bytes));
}

constexpr const char* kAssign =
    "jogo-replay assign roster hitori 5 --level easy --seed 7 --output ";

}  // namespace

TEST(a_roster_may_be_a_name_a_line_in_any_encoding) {
  const std::string expected = "João Sá/// | Ana///";
  CHECK_EQ(people_in("João Sá\nAna"), expected);
  CHECK_EQ(people_in("\xEF\xBB\xBFName\r\n\r\n  João\u00A0 Sá \r\n# late\r\nAna\r\n"), expected);
  CHECK_EQ(people_in("Jo\xE3o S\xE1\rAna\r"), expected);
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string("Jo\xE3o S\xE1\r\nAna")) utf16 += {letter, '\0'};
  CHECK_EQ(people_in(utf16), expected);
  CHECK_EQ(people_in("Name\nSilva, Ana\na12345\n"), "Silva Ana/// | a12345///");
}

TEST(a_roster_may_be_a_sheet_with_or_without_headings) {
  const std::string expected = "Ana Silva/ana@example.org/a123/";
  CHECK_EQ(people_in("\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\n"
                     "Ana,Silva,a123,ana@example.org,\"A,\nB\"\n"),
           expected);
  CHECK_EQ(people_in("sep=;\nTurma 1;;;\n;;;\nNome;Apelido;Número;Endereço de e-mail\n"
                     "Ana;Silva;a123;ana@example.org\nNome;Apelido;Número;Endereço de e-mail\n"),
           expected);
  CHECK_EQ(people_in("Full name\tSurname\tSID\tEmail\nAna Silva\tSilva\ta123\tana@example.org"),
           expected);
  CHECK_EQ(people_in("```\nAna Silva,a123,ana@example.org,Student\n```\n"), expected);
  CHECK_EQ(people_in("Ana,Student\nRui,Student\n"), "Ana/// | Rui///");
  CHECK_HAS(roster_from("Class A\nName\nAna\n").notices.at(0), "line 2: These are taken to be");
  CHECK_EQ(people_in("1,a123,Ana,Silva,ana@example.org\n"), expected);
  CHECK_EQ(people_in("name,username\n\"Rui \"\"Jr\"\"; Sá\"\n,eva\n"),
           "Rui \"Jr\"; Sá/// | eva///eva");
}

TEST(what_is_not_a_student_is_told_from_one) {
  CHECK_EQ(people_in("Ana Silva <ana@example.org>\n"), "Ana Silva/ana@example.org//");
  CHECK_EQ(people_in("1001.0,Ana Silva,LEI\n1002,Rui Sá,LEI\n"),
           "Ana Silva//1001/ | Rui Sá//1002/");
  CHECK_EQ(people_in("Nº;Aluno\n1001;Ana\n;Total\n"), "Ana//1001/");
  CHECK_EQ(people_in("Turma PL1\n\nAna\nRui\n"), "Ana/// | Rui///");
  CHECK_EQ(roster_from("Ana\nRui\nName\nEva\n").people.size(), 4U);
  CHECK_HAS(roster_from("name,id\nAna,7\nRui,7\n").notices.at(0), "The ID 7 is also on line 2");
  CHECK_REFUSED(roster_from("Ana Sá, Rui Sá, Eva Sá\n"), "several students");
  CHECK_REFUSED(roster_from("name,id\nSilva, Ana,7\n"), "line 2: It has 3 cells under 2 headings");
  CHECK_REFUSED(roster_from(std::string(100000, 'x')), "past the limit");
}

TEST(a_repeated_student_is_dropped_and_a_namesake_is_kept) {
  const Roster roster = roster_from("name,id,group\nAna,1\nAna,1\nAna,2\nRui\nRui\n,,B\n");
  CHECK_EQ(roster.people.size(), 4U);
  CHECK_HAS(roster.notices.at(0), "line 3: It repeats line 2");
  CHECK_HAS(roster.notices.at(1), "line 6: Rui is also on line 5");
  CHECK_HAS(roster.notices.at(2), "line 7: It names nobody");
}

TEST(a_name_is_matched_without_its_case_accents_or_punctuation) {
  CHECK_EQ(join(plain_words("SØREN d'Ávila-Sa\u0301 ŁÓD"), " "), "soren d avila sa lod");
}

TEST(a_roster_that_cannot_be_read_says_why) {
  CHECK_REFUSED(roster_from(""), "names no student");
  CHECK_REFUSED(roster_from("name,email\n"), "names no student");
  CHECK_REFUSED(roster_from("Ana\n\"Rui\nEva\n"), "line 2: A quotation mark is never closed");
  CHECK_REFUSED(roster_from(std::string_view("PK\3\4\0\0", 6)), "save it as CSV");
}

TEST(a_rubric_changes_the_weights_that_it_names) {
  const Rubric rubric = rubric_from(
      "# strict\r\nOwn cells: 80\r\nassisted_cells 10\r\nsolved = 20 # bonus\r\nmistakes;2,5\r\n"
      "leap,1\r\nundo\t0.25\r\n");
  GameSummary row{
      .solved = true, .open_cells = 10, .own_cells = 5, .assisted_cells = 5, .undone = 4};
  row.hints = 3;
  row.verdicts.fill(2);
  CHECK_EQ(working_of(row, rubric),
           "80 × 5/10 + 10 × 5/10 + 20 × 1 - 2.5 × 2 - 1 × 3 - 1 × 2 - 0.25 × 4");
  CHECK_EQ(score_of(row, rubric), 54.0);
  CHECK_EQ(score_of(row, rubric_from("solved = 100")), 100.0);
  CHECK_EQ(score_of(row, rubric_from("hint = 100")), 0.0);
  CHECK_EQ(formula_of({}), "100 × own cells / open cells - 2 × mistakes - 1 × hints");
}

TEST(a_bad_rubric_names_the_line_and_the_cause) {
  CHECK_REFUSED(rubric_from("hint=1\nspeed = 3"), "line 2: There is no weight called \"speed\"");
  CHECK_REFUSED(rubric_from("mistake = -2"),
                "the points lost each time, from 0 to 100, not \"-2\"");
  CHECK_REFUSED(rubric_from("solved = nan"), "the points earned");
  CHECK_REFUSED(rubric_from("hint = 1\nhints = 2"), "line 2: hint is set twice");
  CHECK_REFUSED(rubric_from("# nothing"), "sets no weight");
  CHECK_REFUSED(rubric_from("own_cells = 0"), "nothing earns a point");
}

TEST(assign_gives_distinct_puzzles_under_safe_names_and_repeats_by_seed) {
  const Scratch scratch;
  scratch.write("roster", "João Sá\nJoao Sa\n../../etc\n=1+1\nCON\n???\n" + std::string(300, 'x'));
  scratch.write("one/etc.txt", "mine");
  CHECK_HAS(run(scratch, kAssign + std::string("one")).out, "Wrote 7 puzzles to one, with seed 7");
  run(scratch, kAssign + std::string("two"));
  const std::vector<Seat> seats = read_assignment(scratch.path("one"));
  const std::vector<Seat> again = read_assignment(scratch.path("two/assignment.csv"));
  Lines files;
  std::set<std::string> boards;
  for (std::size_t at = 0; at < seats.size(); ++at) {
    files.push_back(seats[at].file);
    boards.insert(scratch.read("one/" + seats[at].file));
    CHECK_EQ(read_puzzle(scratch.read("one/" + seats[at].file), "").board, again.at(at).puzzle);
  }
  CHECK_EQ(join(files, " "),
           "joao-sa.txt joao-sa-2.txt etc-2.txt 1-1.txt con-2.txt student.txt student-2.txt");
  CHECK_EQ(boards.size(), 7U);
  CHECK_EQ(scratch.read("one/etc.txt"), "mine");
  CHECK_EQ(seats[3].person.name, "=1+1");
  CHECK_HAS(scratch.read("one/assignment.csv"), "\n'=1+1,");

  const Run repeat = run(scratch, kAssign + std::string("one"));
  CHECK_EQ(repeat.status, 1);
  CHECK_HAS(repeat.err, "already holds an assignment");
}

TEST(a_puzzle_that_comes_twice_is_made_again_until_there_are_no_more) {
  const auto one_of_four = [](std::uint64_t seed) {
    Board board = read_puzzle(kHitori, "").board;
    board[{0, 0}].clue = 1 + seed % 4;
    return board;
  };
  std::multiset<int> clues;
  const auto keep = [&](const Board& board) { clues.insert(board[{0, 0}].clue); };
  make_distinct(4, 1, 2, one_of_four, keep);
  CHECK_EQ(clues, std::multiset{1, 2, 3, 4});
  CHECK_REFUSED(make_distinct(5, 1, 2, one_of_four, keep), "No more different puzzles");
}

TEST(a_spoilt_assignment_is_refused) {
  const Scratch scratch;
  CHECK_REFUSED(read_assignment(scratch.write("list", "")), "not a list that assign wrote");
  CHECK_REFUSED(read_assignment(scratch.write("list", "Student\nRui\n")),
                "\"email\", which assign");
  scratch.write("list", "Puzzle,note,student,email,id,username,file\n2x1:11,late,Ana,,,,a.txt,\n");
  CHECK_EQ(read_assignment(scratch.path("list")).at(0).person.name, "Ana");
  scratch.write("list", "student,email,id,username,file,puzzle\nAna\n");
  CHECK_REFUSED(read_assignment(scratch.path("list")), "line 2: It needs 6 cells");
}

TEST(grading_an_assignment_finds_wrong_boards_strangers_and_absentees) {
  Classroom room;
  room.write("roster",
             "name,email,id\nJoão Sá,js@example.org,1\nAna Maria Silva,as@example.org,2\n"
             "Rui Reis,rr@example.org,3\nEva Luz,,4\nIvo Paz,ip@example.org,5\n");
  run(room, kAssign + std::string("set"));
  run(room, "printf 'R\\ng solved\\n' | jogo set/eva-luz.txt; rm solved.jlog");
  room.sit("SA\u0301 joao", Lines{"l @set/joao-sa.txt"} + ladder_of(room.read("set/joao-sa.txt")));
  room.sit("js@example.org", {"l @set/joao-sa.txt"});
  room.sit("Ana Silva", {"l @set/ana-maria-silva.txt", "step"});
  room.sit("rr", {"l @set/joao-sa.txt", "step"});
  room.sit("4", {"l @solved"});
  room.sit("stranger", kOpenHitori);
  const Report report =
      grade_class({.paths = {room.path("class")}, .assignments = {room.path("set")}});
  CHECK_EQ(report.rows.size(), 6U);
  CHECK_EQ(flags_of(row_of(report, "SA\u0301 joao")), "");
  CHECK_EQ(flags_of(row_of(report, "Ana Silva")), "");
  CHECK(is_only_flag(row_of(report, "rr"), Flag::wrong_puzzle, "João Sá"));
  CHECK_EQ(flags_of(row_of(report, "4")), "pre-marked");
  CHECK_EQ(flags_of(row_of(report, "stranger")), "not-on-roster");
  CHECK_EQ(flags_of(row_of(report, "Ivo Paz")), "missing");

  const Run moodle = run(room, "jogo-replay grade class --assignment set --format moodle");
  CHECK_HAS(moodle.out, "\r\nJoão Sá,js@example.org,1,,100,");
  CHECK_HAS(moodle.err, "Rui Reis is left out: there is no game");
  CHECK_HAS(moodle.err, "Ivo Paz is left out");
  CHECK_HAS(moodle.err, "\"Email address\": it is blank for Eva Luz");
  CHECK_LACKS(moodle.out, "stranger");
  CHECK_HAS(moodle.err, "stranger is left out");
  const Run gradescope =
      run(room, "jogo-replay grade class/rr --assignment set --format gradescope");
  CHECK_HAS(gradescope.out, R"({"score": 0, "output": "No game to grade was found.)");
  CHECK_HAS(gradescope.out, R"("max_score": 0, "output": "Not counted: this is not your assigned)");
}

}  // namespace jogo::test
