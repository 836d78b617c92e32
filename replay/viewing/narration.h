#pragma once

#include <string>
#include <vector>

#include "console/output.h"
#include "events/disk/input.h"
#include "events/judging/verdict.h"
#include "replay/viewing/playhead.h"

namespace jogo {

// A log put into words. Steps are its events, counted from 1; `state` is the one after the step.

struct JudgedLog {
  Log log;
  std::vector<Judgement> judgements;  // one for each event
};

// Reads and judges a LOG operand, with progress on a terminal. Throws a Refusal.
JudgedLog open_log(const std::string& operand);

// Whose log it is, when it was written, and which version judged it.
std::string heading_of(const Log& log);

// An event's identity as text: its recording's ID, a hyphen, and its place there.
std::string event_code(EventId id);

// "deduced (Sandwich), 4.2 s, undone". Empty for an event that is no move.
std::string verdict_line(const Judgement& judgement, const BoardState& state, const Screen& screen);

// For a mistake or a leap, a sentence on the easiest step that there was. Else empty.
std::string missed_step(const Judgement& judgement, const BoardState& state);

// The board, if there is one, with the event's changes highlighted.
std::string board_after(const Event& event, const Judgement& judgement, const BoardState& state,
                        const Screen& screen);

// All that there is to say of a step, wrapped to the screen.
std::string account_of(const JudgedLog& judged, std::size_t step, const BoardState& state,
                       const Screen& screen);

}  // namespace jogo
