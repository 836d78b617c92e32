#include "events/session/recorder.h"

#include "core/text/unicode.h"
#include "core/version.h"

namespace jogo {

Recorder::Recorder(const std::string& folder, const std::string& player)
    : header_{false, fresh_random(), clock_.stamp(), to_utf8(player), kVersion},
      journal_(folder, header_) {}

void Recorder::record(Event event, Story loaded) {
  for (Event& copy : loaded) append(std::move(copy));
  event.id = {header_.recording, events_ + 1};
  event.time = clock_.stamp();
  event.player = header_.player;
  event.version = header_.version;
  append(std::move(event));
  journal_.write();
}

void Recorder::append(Event event) {
  history_.apply(event);  // first, so that an event that does not fit never reaches the file
  journal_.add(event);
  ++events_;
  if (event.kind == EventKind::start) {
    story_.clear();
    ++game_number_;
  }
  if (history_.board()) story_.push_back(std::move(event));
}

}  // namespace jogo
