#pragma once

#include <string>

#include "events/disk/clock.h"
#include "events/disk/journal.h"
#include "events/disk/log_reader.h"
#include "events/history.h"

namespace jogo {

// One run's events: it stamps each, folds it and writes it down.
class Recorder {
 public:
  Recorder(const std::string& folder, const std::string& player);

  // Gives the event its identity, time, player and version. `loaded` is a story from another log:
  // its events go first, flat and as they are.
  void record(Event event, Story loaded = {});

  const Header& header() const { return header_; }
  const History& history() const { return history_; }
  // The current game's events, earlier sittings included: what a save holds.
  const Story& story() const { return story_; }
  // The current game's place among those of this recording, from 1.
  int game_number() const { return game_number_; }

  Journal& journal() { return journal_; }
  const Journal& journal() const { return journal_; }

 private:
  void append(Event event);

  EventClock clock_;
  Header header_;
  Journal journal_;
  History history_;
  Story story_;
  std::uint64_t events_ = 0;
  int game_number_ = 0;
};

}  // namespace jogo
