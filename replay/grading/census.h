#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "events/event.h"
#include "replay/grading/flags.h"
#include "replay/grading/puzzles.h"
#include "replay/viewing/log_paths.h"

namespace jogo {

// Where a student's name comes from.
enum class Naming { log, folder, file };

// All that one student handed in, and what the rest of the class tells about it.
struct Dossier {
  std::string student{};
  std::string short_name{};  // without what tells namesakes apart
  Lines files{};             // those that can be read
  std::set<std::string> players{};
  std::set<std::size_t> puzzles{};
  Flags flags{};  // of files that hold no game, and so concern every row

  std::set<EventId> starter{};  // the events of a save that the teacher handed out
  // These go by the ID of a recording.
  std::set<std::uint64_t> not_own{};  // someone else made its moves

  std::map<std::uint64_t, Flags> shared{};  // others handed it in too
};

struct CensusRules {
  Naming naming = Naming::log;
  // Gives all the names that one student goes by the same text.
  std::function<std::string(const std::string& name)> identity_of{};
  std::set<EventId> starter{};
  int jobs = 1;
};

// A first look at every file. It keeps no events, so a large class needs little memory.
struct Census {
  std::vector<Dossier> dossiers;
  Lines notes;  // sentences for the teacher
};

// Adds the puzzles that it meets to `puzzles`. `paths` are those that led to `found`.
Census take_census(const FoundFiles& found, const Lines& paths, const CensusRules& rules,
                   Puzzles& puzzles);

}  // namespace jogo
