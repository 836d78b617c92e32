#pragma once

#include <optional>
#include <string>

#include "core/reading/reading.h"
#include "events/disk/log_reader.h"

namespace jogo {

// Where the log of the save called `path` goes.
std::string log_beside(const std::string& path);

// The text of a whole log.
std::string log_text(const Header& header, const std::vector<Event>& events);

// A damaged save loads only in part, so the rest of its game may be nowhere else. Before a save of
// this name replaces such a one, this copies it aside and says where. Otherwise it returns nothing.
Lines copy_damaged_save(const std::string& name);

// Writes the story to NAME.jlog and its last board to NAME, each atomically. Where that would
// overwrite anything but a board or a save, NAME.txt takes NAME's place. Returns the name used.
// The header's `is_save` need not be set. Throws a Refusal, and then the old save still loads.
std::string write_save(const std::string& name, Header header, const Story& story);

// A game to start or take up.
struct Loaded {
  Board board;
  Story story{};  // what led to the board; empty for a plain board
  Lines notices{};
  Lines warnings{};
  bool from_save = false;  // the story is safe in a save, and not only in a recording
};

// Reads a puzzle, a save by either of its files, or a recording. Of a recording it takes the last
// game, or the one numbered in `options`. Throws a Refusal if there is no board to be had.
Loaded load_file(const std::string& path, const ReadOptions& options = {});
// The same for what has no path, and so no log beside it.
Loaded load_input(Input& input, const ReadOptions& options = {});

}  // namespace jogo
