#pragma once

#include <optional>
#include <string>

#include "events/event.h"

namespace jogo {

// The last moment that is on time. "2027-01-15" is the end of that day. A time of day may follow,
// as in "2027-01-15 18:00" or "2027-01-15T18:00:00Z"; with no zone it is local.
std::optional<Time> parse_deadline(const std::string& text);

}  // namespace jogo
