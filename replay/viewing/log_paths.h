#pragma once

#include <string>
#include <vector>

#include "core/text.h"
#include "replay/viewing/operands.h"

namespace jogo {

// What the PATHs of a command line lead to. Each list is sorted, and has each file once.
struct FoundFiles {
  std::vector<std::string> logs;    // recordings and saves, known by `.jlog` or by their content
  std::vector<std::string> strays;  // other files that were met in a folder
  Lines problems;  // a sentence for each PATH that is missing or no log, and each unreadable folder
};

// Searches folders at any depth. A save's plain board, diagnostics and hidden files are no strays.
FoundFiles find_files(const std::vector<std::string>& paths);

// Sentences for standard error: the problems, each stray, and that there is no log, if so.
Lines notes_on(const FoundFiles& found);

// The file that LOG stands for: NAME.jlog for a save's plain NAME, else `path` itself.
std::string log_path(const std::string& path);

}  // namespace jogo
