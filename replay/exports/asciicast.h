#pragma once

#include <string>

#include "replay/viewing/narration.h"

namespace jogo {

// A log as an asciicast v2 file, which asciinema plays: a frame a step, and a marker a mistake.
std::string asciicast_of(const JudgedLog& judged);

}  // namespace jogo
