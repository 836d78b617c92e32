#include "tests/replay/recorded.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

namespace jogo::test {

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

TEST(a_zip_is_verified_exported_and_shown_as_its_folder_is) {
  const Scratch scratch;
  record(scratch, "class/ana/game.jlog", "b b2\nr a1");
  CHECK_EQ(run(scratch, "cd class; python3 -m zipfile -c ../class.zip ana").status, 0);
  CHECK_EQ(run(scratch, "jogo-replay verify class.zip").out,
           "class.zip/ana/game.jlog: 3 events, no damage.\n");
  for (const char* command : {"export $1 --format asciicast | tail -n +2", "show $1 --format board",
                              "export $1 --format progsnap2; cat progsnap2/MainTable.csv"}) {
    const auto output = [&](const char* path) {
      return run(scratch, fmt::format("set {}; jogo-replay {}", path, command)).out;
    };
    CHECK(!output("class").empty());
    CHECK_EQ(output("class.zip"), output("class"));
  }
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
