#include "events/log/byte_reader.h"

#include <utility>

namespace jogo {

bool ByteReader::read_more() {
  if (!source_) return false;
  buffer_.erase(0, std::exchange(next_, 0));
  if (!source_(buffer_)) source_ = nullptr;
  return source_ != nullptr;
}

std::string_view ByteReader::peek(std::size_t count) {
  while (unread().size() < count && read_more()) {
  }
  return unread().substr(0, count);
}

std::optional<InputLine> ByteReader::read_line(std::size_t longest) {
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

bool ByteReader::feed(LineDecoder& decoder, std::size_t least) {
  if (decoder.is_finished()) return false;
  peek(least);
  const std::string_view bytes = unread();
  skip(bytes.size());
  bytes.empty() ? decoder.finish() : decoder.feed(bytes);
  return true;
}

}  // namespace jogo
