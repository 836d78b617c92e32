#include "core/text/unicode.h"

#include <fmt/format.h>

namespace jogo {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

char32_t from_windows_1252(unsigned char byte) {
  // It differs from Latin-1, and so from Unicode, only from 0x80 to 0x9F.
  constexpr std::u16string_view kExtras =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte < 0xA0 ? kExtras[byte - 0x80] : byte;
}

// How many bytes the UTF-8 character at the start of `bytes` has; 0 if it is not valid.
int decode_utf8(std::string_view bytes, char32_t& character) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const int length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (static_cast<int>(bytes.size()) < length) return 0;
  character = lead & (0x7F >> length);
  for (int index = 1; index < length; ++index) {
    const auto byte = static_cast<unsigned char>(bytes[index]);
    if ((byte & 0xC0) != 0x80) return 0;
    character = (character << 6) | (byte & 0x3F);
  }
  const bool overlong = (length == 3 && character < 0x800) || (length == 4 && character < 0x10000);
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  return overlong || surrogate || character > 0x10FFFF ? 0 : length;
}

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0);
}

bool reorders_text(char32_t c) {
  return (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

int width_of(char32_t c) {
  const bool combining = c >= 0x300 && c <= 0x36F;
  const bool wide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
  return combining ? 0 : wide ? 2 : 1;
}

}  // namespace

char32_t take_character(std::string_view& bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  char32_t character = lead;
  int length = lead < 0x80 ? 1 : decode_utf8(bytes, character);
  if (length == 0) {
    character = from_windows_1252(lead);
    length = 1;
  }
  bytes.remove_prefix(length);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
  text += static_cast<char>((0xF00 >> length) | (character >> (6 * (length - 1))));
  for (int shift = 6 * (length - 2); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | ((character >> shift) & 0x3F));
  }
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const char32_t character = take_character(bytes);
    append_utf8(text, character == 0 ? kReplacement : character);
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (is_control(character)) {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned>(character));
    } else if (reorders_text(character)) {
      safe += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
    } else {
      append_utf8(safe, character);
    }
  }
  return safe;
}

std::string excerpt(std::string_view text) {
  constexpr int kLongest = 40;
  std::string_view rest = text;
  for (int taken = 0; taken < kLongest && !rest.empty(); ++taken) take_character(rest);
  return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += width_of(take_character(text));
  return width;
}

}  // namespace jogo
