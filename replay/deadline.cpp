#include "replay/deadline.h"

#include <cstring>
#include <ctime>

namespace jogo {

std::optional<Time> parse_deadline(const std::string& text) {
  std::tm when{};
  const char* rest = text.c_str();
  const auto take = [&](const char* pattern) {
    std::tm read = when;
    const char* end = strptime(rest, pattern, &read);
    if (end == nullptr) return false;
    when = read;
    rest = end;
    return true;
  };
  if (text.find('-') != 4 || !take("%Y-%m-%d")) return std::nullopt;
  std::tm date = when;
  timegm(&date);
  if (date.tm_mday != when.tm_mday) return std::nullopt;  // as for 30 February

  const bool is_whole_day = !take("T%H:%M") && !take(" %H:%M");
  if (is_whole_day) ++when.tm_mday;
  if (!is_whole_day && take(":%S") && *rest == '.') rest += std::strspn(rest, ".0123456789");
  const bool has_zone = !is_whole_day && take("%z");
  if (*rest != '\0') return std::nullopt;
  const long offset = when.tm_gmtoff;
  when.tm_isdst = -1;
  const Time seconds = has_zone ? timegm(&when) - offset : std::mktime(&when);
  return seconds * 1000 - (is_whole_day ? 1 : 0);
}

}  // namespace jogo
