#pragma once

#include <string>
#include <vector>

#include "console/arguments.h"

namespace jogo {

inline constexpr int kDone = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kBadUsage = 2;

struct Subcommand {
  const char* word;     // "solve"; empty for what the program does with no word
  const char* summary;  // in English; pass it through tr()
  std::vector<Parameter> parameters;
  // Returns the exit status. It may throw a Refusal, BadUsage or OutputLost instead.
  int (*run)(const Arguments&);
};

// One table describes a program, and feeds its parser and its --help.
struct Program {
  const char* name;
  std::vector<Subcommand> subcommands;  // the first has no word
};

// All of main(): chooses the language, answers --help and --version, runs the subcommand, and
// turns what it throws into a message and an exit status.
int run_program(const Program& program, int argc, char** argv);

}  // namespace jogo
