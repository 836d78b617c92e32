#include "events/disk/input.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/language.h"
#include "core/text/unicode.h"

namespace jogo {

Input::Input(const std::string& path)
    : name_(printable(path)), file_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY)) {
  if (!file_.is_open()) throw unreadable(name_);
}

Input::Input(std::string name, std::string bytes)
    : name_(std::move(name)), buffer_(std::move(bytes)), ended_(true) {}

Input Input::standard() {
  Input input(tr("standard input"), "");
  input.file_ = Descriptor(dup(STDIN_FILENO));
  input.ended_ = !input.file_.is_open();
  return input;
}

bool Input::read_more() {
  if (ended_) return false;
  std::array<char, 1 << 16> bytes;
  ssize_t count = 0;
  while ((count = read(file_.number(), bytes.data(), bytes.size())) < 0 && errno == EAGAIN) {
    wait_until_ready(file_.number(), POLLIN);
  }
  if (count < 0) throw unreadable(name_);
  buffer_.erase(0, next_);
  next_ = 0;
  buffer_.append(bytes.data(), count);
  ended_ = count == 0;
  return !ended_;
}

std::string_view Input::peek(std::size_t count) {
  while (unread().size() < count && read_more()) {
  }
  return unread().substr(0, count);
}

std::optional<InputLine> Input::read_line(std::size_t longest) {
  std::size_t length = unread().find('\n');
  while (length == std::string_view::npos && unread().size() <= longest) {
    const std::size_t searched = unread().size();
    if (!read_more()) break;
    length = unread().find('\n', searched);
  }
  if (unread().empty()) return std::nullopt;

  InputLine line{unread().substr(0, length)};
  line.too_long = line.text.size() > longest;
  line.ended = !line.too_long && length != std::string_view::npos;
  line.text = line.text.substr(0, longest);
  skip(line.text.size() + (line.ended ? 1 : 0));
  return line;
}

bool Input::feed(LineDecoder& decoder, std::size_t least) {
  if (decoder.is_finished()) return false;
  peek(least);
  const std::string_view bytes = unread();
  skip(bytes.size());
  bytes.empty() ? decoder.finish() : decoder.feed(bytes);
  return true;
}

}  // namespace jogo
