#pragma once

#include <string>

#include "events/disk/save.h"

namespace jogo {

// A file's name as a player types it: perhaps in quotes, with "\ " for a space, or after "~/".
// Throws a Refusal if no file can have it.
std::string typed_path(std::string_view typed);

// Whether open_source() would find a file under this name.
bool names_a_file(const std::string& argument);

// Whether an argument is itself a puzzle, such as 81 digits or a game ID, and not a file's name.
bool is_written_puzzle(const std::string& argument);

// Opens a FILE|PUZZLE argument as `l` does: a puzzle, a save or a recording, trying NAME.txt when
// NAME is none of these. Throws a Refusal.
Loaded open_source(const std::string& argument, const ReadOptions& options = {});

}  // namespace jogo
