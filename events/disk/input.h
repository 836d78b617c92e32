#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/line_decoder.h"
#include "events/disk/files.h"

namespace jogo {

struct InputLine {
  std::string_view text;  // without its "\n"; good until the next read
  bool ended = false;     // a "\n" followed it
  bool too_long = false;  // `text` is only its start, and the rest is still unread
};

// Bytes from a file, a pipe or memory. It holds no more of them than its caller asks to see, so
// an endless input is safe. A failure to open or read throws a Refusal that names the input.
class Input {
 public:
  explicit Input(const std::string& path);
  Input(std::string name, std::string bytes);
  static Input standard();

  // For messages: safe to print.
  const std::string& name() const { return name_; }

  // The next `count` bytes, or fewer at the end. They stay unread.
  std::string_view peek(std::size_t count);
  // Nothing at the end.
  std::optional<InputLine> read_line(std::size_t longest);
  // Hands the decoder all that has arrived, once that is `least` bytes, or tells it of the end.
  // False when it had been told already.
  bool feed(LineDecoder& decoder, std::size_t least = 1);

 private:
  std::string_view unread() const { return std::string_view(buffer_).substr(next_); }
  void skip(std::size_t count) { next_ += count; }
  bool read_more();

  std::string name_;
  Descriptor file_;
  std::string buffer_;
  std::size_t next_ = 0;
  bool ended_ = false;
};

}  // namespace jogo
