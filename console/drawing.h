#pragma once

#include <string>
#include <vector>

#include "console/painter.h"

namespace jogo {

// The board with its coordinates and its legend, ending in a newline. A terminal gets a frame, and
// a board too wide for it is drawn in parts. On a pipe the margins point at the selection.
std::string draw_board(const Scene& scene, const Screen& screen);

// The same in one part, for whoever puts it on the screen and scrolls it.
struct Drawing {
  // The lines and columns that a cell takes.
  struct Spot {
    int line = 0;
    int column = 0;
    int height = 1;
    int width = 1;
  };

  std::vector<Spans> lines{};  // the first names the columns
  int margin = 0;              // the width of the rows' names
  std::vector<Spot> spots{};   // row by row
  std::vector<Spans> legend{};
};

Drawing drawing_of(const Scene& scene, const Screen& screen);

}  // namespace jogo
