#include <csignal>

#include "tests/support/check.h"
#include "tests/support/program.h"
#include "tests/support/sitting.h"

namespace jogo::test {
namespace {

// A game whose log folder cannot be made, and whose rescue save goes to the scratch folder.
constexpr const char* kUnrecorded =
    "TMPDIR=. jogo --log-dir /dev/null/logs $PROJECT/examples/hitori-5x5.txt";

std::string rescued_row(const Scratch& scratch) {
  const Lines saves = scratch.files("", "game.jlog");
  CHECK_EQ(saves.size(), 1U);
  return split(contents_of(saves.at(0).substr(0, saves[0].size() - kLogEnding.size())), '\n').at(1);
}

TEST(a_signal_at_the_prompt_still_rescues_an_unrecorded_game) {
  for (const int signal : {SIGHUP, SIGTERM}) {
    const Scratch scratch;
    TerminalRun terminal(scratch, kUnrecorded);
    terminal.wait_for("hitori> ");
    terminal.type("r b1\n");
    terminal.wait_for("#");
    terminal.wait_for("hitori> ");
    terminal.send_signal(signal);
    terminal.wait_for("saved for now");
    CHECK_EQ(terminal.finish(), 128 + signal);
    CHECK(terminal.is_as_it_was());
    CHECK_EQ(rescued_row(scratch), "e#adc");
  }
}

TEST(so_does_a_signal_while_a_pipe_is_waited_on) {
  // One game waits for a command. The other waits for its output to be read, which it never is.
  for (const char* commands : {"echo r b1", "echo r b1; yes '?' | head -1000"}) {
    const Scratch scratch;
    const Run result = run(scratch, fmt::format(R"(
        mkfifo in out; exec 3<>in 4<>out; ({}) >&3
        {} <in >out & game=$!
        until grep -q '#' <&4; do :; done
        until grep -q ') S ' /proc/$game/stat; do sleep 0.01; done
        kill $game; wait $game)",
                                                commands, kUnrecorded));
    CHECK_EQ(result.status, 128 + SIGTERM);
    CHECK_EQ(rescued_row(scratch), "e#adc");
  }
}

TEST(a_signal_that_was_ignored_stays_so) {
  const Scratch scratch;
  TerminalRun terminal(scratch, "sh -c 'trap \"\" HUP; exec jogo --cursor'");
  terminal.wait_for("exit");
  terminal.send_signal(SIGHUP);
  terminal.type("q");
  CHECK_EQ(terminal.finish(), 0);
}

}  // namespace
}  // namespace jogo::test
