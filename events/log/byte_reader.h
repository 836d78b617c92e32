#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/line_decoder.h"

namespace jogo {

struct InputLine {
  std::string_view text;  // without its "\n"; good until the next read
  bool ended = false;     // a "\n" followed it
  bool too_long = false;  // `text` is only its start, and the rest is still unread
};

// Bytes from memory, or from a source such as a file. It holds no more of a source than its caller
// asks to see, so an endless one is safe.
class ByteReader {
 public:
  // Adds the next bytes to the buffer, and says whether there were any. It may throw a Refusal.
  using Source = std::function<bool(std::string& buffer)>;

  // `bytes` come first, and then what the source gives.
  ByteReader(std::string name, std::string bytes, Source source = {})
      : name_(std::move(name)), buffer_(std::move(bytes)), source_(std::move(source)) {}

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
  std::string buffer_;
  Source source_;  // empty once it has ended
  std::size_t next_ = 0;
};

}  // namespace jogo
