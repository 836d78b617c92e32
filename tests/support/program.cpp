#include "tests/support/program.h"

#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "tests/support/check.h"

namespace jogo::test {
namespace {

// Shell commands that give a program the same surroundings on every machine.
std::string surroundings(const Scratch& scratch) {
  const char* programs = std::getenv("JOGO_PROGRAMS");
  return fmt::format(
      "cd '{0}'; unset LINES LANGUAGE LC_ALL LC_MESSAGES LC_CTYPE NO_COLOR XDG_STATE_HOME COLUMNS; "
      "export HOME='{0}' PATH='{1}':\"$PATH\" PROJECT='{2}' LANG=C.UTF-8 TERM=xterm "
      "JOGO_NAME=tester JOGO_LOG_DIR=logs; ",
      scratch.folder(), std::filesystem::absolute(programs != nullptr ? programs : ".").string(),
      std::filesystem::current_path().string());
}

int exit_status(int status) {
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

Run run(const Scratch& scratch, const std::string& command, std::string_view input) {
  const Scratch streams;
  const std::string script =
      fmt::format("{} ({}\n) <'{}' >'{}' 2>'{}'", surroundings(scratch), command,
                  streams.write("in", input), streams.path("out"), streams.path("err"));
  const int status = exit_status(std::system(script.c_str()));
  Run result{status, streams.read("out"), streams.read("err")};
  CHECK_LACKS(result.err, "Sanitizer");
  return result;
}

TerminalRun::TerminalRun(const Scratch& scratch, const std::string& command, int columns) {
  const std::string script = surroundings(scratch) + "exec env " + command;
  winsize size{40, static_cast<unsigned short>(columns), 0, 0};
  process_ = forkpty(&terminal_, nullptr, nullptr, &size);
  if (process_ == 0) {
    // A test run in the background, or under nohup, inherits these ignored.
    for (const int signal : {SIGINT, SIGQUIT, SIGTSTP, SIGHUP}) std::signal(signal, SIG_DFL);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  CHECK(process_ > 0);
}

TerminalRun::~TerminalRun() {
  if (process_ > 0) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  close(terminal_);
}

void TerminalRun::type(std::string_view keys) const {
  CHECK(write(terminal_, keys.data(), keys.size()) == static_cast<ssize_t>(keys.size()));
}

bool TerminalRun::read_more() {
  constexpr int kPatienceMilliseconds = 120000;  // only a failing test waits this long
  pollfd ready{terminal_, POLLIN, 0};
  if (poll(&ready, 1, kPatienceMilliseconds) <= 0) {
    throw std::runtime_error("the program went silent after\n" + unread_);
  }
  std::array<char, 4096> bytes{};
  const ssize_t count = read(terminal_, bytes.data(), bytes.size());
  if (count > 0) unread_.append(bytes.data(), count);
  return count > 0;
}

std::string TerminalRun::wait_for(std::string_view text) {
  while (unread_.find(text) == std::string::npos && read_more()) {
  }
  CHECK_HAS(unread_, text);
  std::string seen = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, seen.size());
  return seen;
}

void TerminalRun::wait_until_asleep() const {
  const auto is_busy = [&] {
    const std::string stat = contents_of(fmt::format("/proc/{}/stat", process_));
    const char state = stat.at(stat.rfind(')') + 2);
    return state == 'R' || state == 'D';  // running, or waiting for the disk
  };
  while (is_busy()) usleep(1000);
}

void TerminalRun::send_signal(int signal) const {
  CHECK(kill(process_, signal) == 0);
}

void TerminalRun::hang_up() {
  close(std::exchange(terminal_, -1));
}

void TerminalRun::resize(Size size) const {
  const winsize window{static_cast<unsigned short>(size.rows),
                       static_cast<unsigned short>(size.columns), 0, 0};
  CHECK(ioctl(terminal_, TIOCSWINSZ, &window) == 0);
}

// The program may change its terminal before anyone could look, so a new one is the model.
bool TerminalRun::is_as_it_was() const {
  int outside = -1;
  int inside = -1;
  termios fresh{};
  termios now{};
  CHECK(openpty(&outside, &inside, nullptr, nullptr, nullptr) == 0);
  CHECK(tcgetattr(outside, &fresh) == 0 && tcgetattr(terminal_, &now) == 0);
  close(outside);
  close(inside);
  return now.c_lflag == fresh.c_lflag && now.c_iflag == fresh.c_iflag &&
         now.c_oflag == fresh.c_oflag;
}

int TerminalRun::finish() {
  while (terminal_ >= 0 && read_more()) {
  }
  int status = 0;
  waitpid(process_, &status, 0);
  process_ = 0;
  CHECK_LACKS(unread_, "Sanitizer");
  return exit_status(status);
}

}  // namespace jogo::test
