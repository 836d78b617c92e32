#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace jogo {

// All that is asked of libzip. Nothing is ever unpacked to disk. A failure throws a Refusal with
// the cause alone, such as "it needs a password", for the caller to put a name to.

struct ZipEntry {
  std::string name{};      // in UTF-8; a folder's ends in a slash
  std::uint64_t size = 0;  // as the zip claims
  std::uint64_t packed_size = 0;
  // The first `count` bytes, or all if there are fewer. Any thread may call it.
  std::function<std::string(std::size_t count)> read{};
};

// `bytes` must outlive the entries.
std::vector<ZipEntry> zip_entries(std::string_view bytes);

}  // namespace jogo
