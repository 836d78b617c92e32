#pragma once

#include "console/arguments.h"
#include "core/language.h"

namespace jogo {

// The operands that several subcommands share.

inline Parameter paths_parameter() {
  const char* summary =
      translatable("A recording, a save, or a folder or zip to search at any depth.");
  return {translatable("PATH"), "", summary, {}, true, true};
}

inline Parameter log_parameter() {
  return {translatable("LOG"), "", translatable("A recording or a save."), {}, true};
}

}  // namespace jogo
