#pragma once

#include "replay/viewing/narration.h"

namespace jogo {

// A log as an asciicast v2 file, which asciinema plays: a frame a step, and a marker a mistake.
// It goes out a frame at a time, so a long game needs no more memory than its log.
void write_cast(const JudgedLog& judged, const Sink& sink);

}  // namespace jogo
