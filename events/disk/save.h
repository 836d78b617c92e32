#pragma once

#include <string>

#include "events/disk/input.h"
#include "events/log/loaded.h"

namespace jogo {

// Where the log of the save called `path` goes.
std::string log_beside(const std::string& path);

// A damaged save loads only in part, so the rest of its game may be nowhere else. Before a save of
// this name replaces such a one, this copies it aside and says where. Otherwise it returns nothing.
Lines copy_damaged_save(const std::string& name);

// Writes the story to NAME.jlog and its last board to NAME, each atomically. Where that would
// overwrite anything but a board or a save, NAME.txt takes NAME's place. Returns the name used.
// The header's `is_save` need not be set. Throws a Refusal, and then the old save still loads.
std::string write_save(const std::string& name, Header header, const Story& story);

// As load_input(), and a save goes by either of its two files.
Loaded load_file(const std::string& path, const ReadOptions& options = {});

}  // namespace jogo
