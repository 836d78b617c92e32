#include "console/keyboard.h"

#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <clocale>
#include <csignal>

#include "console/output.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

constexpr char kEndOfInput = 4;  // Ctrl-D
constexpr char kKillLine = 21;   // Ctrl-U
constexpr char kEscape = 27;
constexpr char kDelete = 127;

// A signal that comes just before a wait does not end it, so no wait is longer than this.
constexpr Time kLongestWait = 500;

constexpr std::array kCaughtSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

std::atomic<bool> must_quit = false;
std::atomic<bool> must_suspend = false;
std::atomic<bool> must_redraw = false;

void note_signal(int signal) {
  if (signal == SIGWINCH) {
    must_redraw = true;
  } else if (signal == SIGTSTP) {
    must_suspend = true;
  } else {
    must_quit = true;
  }
}

// What follows "ESC [" or "ESC O". Terminals differ on Home and End.
std::string command_for(const std::string& sequence) {
  if (sequence == "C" || sequence == "B") return "n";
  if (sequence == "D" || sequence == "A") return "p";
  if (sequence == "H" || sequence == "1~" || sequence == "7~") return "first";
  if (sequence == "F" || sequence == "4~" || sequence == "8~") return "last";
  if (sequence == "5~") return "-10";
  return sequence == "6~" ? "+10" : "";
}

}  // namespace

void choose_utf8_locale() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) == "UTF-8") return;
  std::setlocale(LC_CTYPE, "C.UTF-8");
}

void edit_line(std::string& line, char key) {
  constexpr std::size_t kLongestLine = 4096;
  if (key == kKillLine) {
    line.clear();
  } else if (key == kDelete || key == '\b') {
    // The bytes of a UTF-8 character after its first all start with the bits 10.
    while (!line.empty() && (line.back() & 0xC0) == 0x80) line.pop_back();
    if (!line.empty()) line.pop_back();
  } else if (static_cast<unsigned char>(key) >= ' ' && line.size() < kLongestLine) {
    line += key;
  }
}

std::string visible_end(std::string_view line, int room) {
  while (room > 0 && display_width(printable(line)) > room) line.remove_prefix(1);
  return printable(line);
}

bool has_keyboard() {
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && environment("TERM") != "dumb";
}

Keyboard::Keyboard() {
  tcgetattr(STDIN_FILENO, &original_);
  take_terminal();
}

Keyboard::~Keyboard() {
  release_terminal();
}

void Keyboard::take_terminal() const {
  for (const int signal : kCaughtSignals) std::signal(signal, note_signal);
  termios by_key = original_;
  by_key.c_lflag &= ~(ICANON | ECHO);
  by_key.c_cc[VMIN] = 1;
  by_key.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &by_key);
}

void Keyboard::release_terminal() const {
  tcsetattr(STDIN_FILENO, TCSANOW, &original_);
  for (const int signal : kCaughtSignals) std::signal(signal, SIG_DFL);
}

void Keyboard::suspend() const {
  release_terminal();
  std::raise(SIGTSTP);
  take_terminal();
  must_redraw = true;
}

std::optional<char> Keyboard::read_byte(Time milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  const bool is_ready = !must_quit && poll(&input, 1, static_cast<int>(milliseconds)) > 0;
  if (must_suspend.exchange(false)) suspend();
  if (!is_ready) return std::nullopt;
  char byte = 0;
  ended_ = read(STDIN_FILENO, &byte, 1) != 1;
  return byte;
}

// The rest of a key's sequence comes at once. If nothing does, the key was Escape itself.
std::string Keyboard::read_escape() {
  constexpr Time kPatience = 50;
  const char opener = read_byte(kPatience).value_or(kEscape);
  if (opener != '[' && opener != 'O') return "";
  std::string sequence;
  while (const std::optional<char> byte = read_byte(kPatience)) {
    sequence += *byte;
    if (!is_digit(*byte) && *byte != ';') break;
  }
  return command_for(sequence);
}

std::string Keyboard::read_command(const std::string& prompt) {
  std::string line;
  std::string command;
  print(prompt);
  while (command.empty()) {
    flush_output();
    const std::optional<char> key = read_byte(kLongestWait);
    if (must_end() || (key == kEndOfInput && line.empty())) {
      command = "q";
    } else if (key && (*key == '\n' || *key == '\r')) {
      command = trim(line).empty() ? "n" : line;
    } else if (key == kEscape) {
      command = read_escape();
    } else if (key) {
      edit_line(line, *key);
      const int room = current_screen().columns - display_width(prompt) - 1;
      print('\r' + prompt + visible_end(line, room) + "\x1b[K");
    } else if (line.empty() && must_redraw.exchange(false)) {
      command = "redraw";
    }
  }
  if (!ended_) print("\n");
  return command;
}

bool Keyboard::must_end() const {
  return must_quit || ended_;
}

bool Keyboard::wait_for_key(Time milliseconds) {
  flush_output();
  const std::optional<char> key = read_byte(milliseconds);
  if (key == kEscape) read_escape();
  return key || must_quit;
}

}  // namespace jogo
