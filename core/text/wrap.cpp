#include "core/text/wrap.h"

#include "core/text/unicode.h"

namespace jogo {

std::string wrapped(std::string_view sentence, int columns) {
  if (columns == 0 || display_width(sentence) < columns) return std::string(sentence) + '\n';
  std::string text;
  int used = -1;  // the first word has no space before it
  for (const std::string& word : split(sentence, ' ')) {
    const int width = display_width(word);
    if (used > 0 && used + 1 + width >= columns) {
      text += '\n';
      used = width;
    } else {
      if (used >= 0) text += ' ';
      used += 1 + width;
    }
    text += word;
  }
  return text + '\n';
}

Lines wrapped_lines(std::string_view sentence, int columns) {
  Lines lines;
  for (const std::string& line : split(sentence, '\n')) {
    append(lines, split(wrapped(line, columns), '\n'));
    lines.pop_back();  // the nothing after the last newline
  }
  return lines;
}

}  // namespace jogo
