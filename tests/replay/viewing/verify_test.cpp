#include "replay/viewing/log_paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include "tests/replay/recorded.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

namespace jogo::test {
namespace {

std::string relative(const Scratch& scratch, Lines paths) {
  for (std::string& path : paths) path.erase(0, scratch.path("").size());
  return join(paths, " ");
}

}  // namespace

TEST(logs_are_found_at_any_depth_by_name_or_by_content) {
  const Scratch scratch;
  scratch.write("class/ana/ruined.jlog", "not a log");
  record(scratch, "class/rui/deep/renamed.txt", "g @class/game");
  for (const char* name :
       {"essay.pdf", "diagnostics.log", "diagnostics.1.log", ".DS_Store", ".git/old.jlog"}) {
    scratch.write(std::string("class/") + name, "%PDF");
  }
  CHECK(mkfifo(scratch.path("class/pipe.jlog").c_str(), 0600) == 0);
  const FoundFiles found = find_files({scratch.path("class/")});
  CHECK_EQ(relative(scratch, found.logs),
           "class/ana/ruined.jlog class/game.jlog class/rui/deep/renamed.txt");
  CHECK_EQ(relative(scratch, found.strays), "class/essay.pdf class/pipe.jlog");
  CHECK(found.problems.empty());
}

TEST(each_file_is_found_once_and_by_its_own_name) {
  const Scratch scratch;
  const std::string log = scratch.write("class/rui/game.jlog", "");
  scratch.write("elsewhere/far.jlog", "");
  CHECK(symlink("..", scratch.path("class/rui/loop").c_str()) == 0);
  CHECK(symlink("rui", scratch.path("class/alias").c_str()) == 0);
  CHECK(symlink("../elsewhere", scratch.path("class/more").c_str()) == 0);
  const FoundFiles found = find_files({scratch.path("class"), log, scratch.path("class/rui/")});
  CHECK_EQ(relative(scratch, found.logs), "class/more/far.jlog class/rui/game.jlog");
}

TEST(a_named_file_must_be_a_log_even_if_its_folder_is_named_too) {
  const Scratch scratch;
  const std::string essay = scratch.write("essay.pdf", "%PDF");
  const FoundFiles found = find_files({scratch.folder(), essay, scratch.path("missing")});
  CHECK_EQ(found.problems.size(), 2U);
  CHECK_HAS(join(found.problems, "\n"), "essay.pdf is not a jogo log.");
  CHECK_HAS(join(found.problems, "\n"), "missing: no such file");
}

TEST(a_save_goes_by_its_plain_name_too) {
  const Scratch scratch;
  scratch.write("taken", "something else");
  record(scratch, "game", "g @save\ng @taken");
  CHECK_EQ(log_path(scratch.path("save")), scratch.path("save.jlog"));
  CHECK_EQ(log_path(scratch.path("taken")), scratch.path("taken.txt.jlog"));
  CHECK_EQ(log_path(scratch.path("game")), scratch.path("game"));
  CHECK_EQ(find_files({scratch.path("save"), scratch.path("save.jlog")}).logs.size(), 1U);
}

TEST(verify_passes_sound_logs_and_a_cut_off_last_line) {
  const Scratch scratch;
  record(scratch, "class/whole.jlog", "b b2");
  const std::string text = scratch.read("class/whole.jlog");
  scratch.write("class/cut.jlog", text.substr(0, text.size() - 9));
  scratch.write("class/essay\x1b.pdf", "%PDF");
  const Run result = run(scratch, "jogo-replay verify class");
  CHECK_EQ(result.status, 0);
  CHECK_EQ(result.out,
           "class/cut.jlog: 1 event, no damage.\nclass/whole.jlog: 2 events, no damage.\n"
           "Sound logs: 2 of 2.\n");
  CHECK_HAS(result.err, "class/cut.jlog, line 3: The last line was cut off");
  CHECK_HAS(result.err, "class/essay\\x1b.pdf is not a jogo log, and was skipped.");
  CHECK_EQ(run(scratch, "cat class/whole.jlog | jogo-replay verify /dev/stdin").status, 0);
}

TEST(verify_names_the_file_and_line_of_damage_and_goes_on) {
  const Scratch scratch;
  for (const char* name : {"class/a.jlog", "class/b.jlog", "class/c.jlog"}) {
    record(scratch, name, kMixedGame);
  }
  damage(scratch, "class/a.jlog", 1);
  damage(scratch, "class/b.jlog", 5);
  const Run result = run(scratch, "jogo-replay verify class");
  CHECK_EQ(result.status, 1);
  CHECK_HAS(result.err, "class/a.jlog, line 1: ");
  CHECK_HAS(result.err, "class/b.jlog, line 5: ");
  CHECK_HAS(result.out, "Sound logs: 1 of 3.");
}

TEST(verify_fails_when_there_is_nothing_to_verify) {
  const Scratch scratch;
  CHECK_HAS(run(scratch, "jogo-replay verify .").err, "No log was found.");
  CHECK_EQ(run(scratch, "jogo-replay verify .").status, 1);
  record(scratch, "game.jlog", "v");
  CHECK_EQ(run(scratch, "jogo-replay verify game.jlog puzzle").status, 1);
  CHECK_EQ(run(scratch, "jogo-replay verify").status, 2);
}

}  // namespace jogo::test
