#pragma once

#include "core/stop.h"

namespace jogo {

// From now on Ctrl-C no longer ends the program: it only makes was_interrupted() true.
void catch_interrupts();
bool was_interrupted();
void forget_interrupt();

// Stops work `seconds` from now, or at a Ctrl-C that is caught.
Stop stop_after(double seconds);

}  // namespace jogo
