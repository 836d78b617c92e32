#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "replay/classroom/log_files.h"

namespace jogo {

// Each bears on one file or one inner zip, so no student can use up what another's work needs.
struct ZipLimits {
  std::uint64_t zip_bytes = 1'000'000'000;  // of a zip on disk
  std::uint64_t file_bytes = 200'000'000;   // of a log or a zip inside it, unpacked
  std::size_t files = 100'000;  // in a zip on disk; in an inner zip, with those inside that
  int depth = 4;                // zips within one another
  int growth = 200;             // unpacked size to packed, through all the zips around a file
};

// Word's and Excel's files are zips too, so the content does not tell.
bool has_zip_ending(std::string_view path);

// Whether a file or folder is a system's own, such as .DS_Store or __MACOSX.
bool is_hidden(std::string_view name);

// Adds what the zip holds to `found`. What cannot be read is added as a log that refuses to open.
// If that is the zip itself, and it was `named` on the command line, this throws the Refusal.
void search_zip(const std::string& path, bool named, LogFiles& found, const ZipLimits& limits = {});
// The same for a zip that is open, or in memory.
void search_zip(const std::string& path, Input zip, LogFiles& found, const ZipLimits& limits = {});

}  // namespace jogo
