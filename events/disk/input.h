#pragma once

#include <string>

#include "events/disk/files.h"
#include "events/log/log.h"

namespace jogo {

// The bytes of a file or a pipe. A failure to open or read throws a Refusal that names it.
class Input : public ByteReader {
 public:
  using ByteReader::ByteReader;
  explicit Input(const std::string& path);
  static Input standard();
};

Log read_log(const std::string& path, const LogLimits& limits = {});
Header read_header(const std::string& path);

}  // namespace jogo
