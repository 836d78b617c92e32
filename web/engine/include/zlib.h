// Emscripten has no zlib. This declares the one function of it that jogo uses.
#pragma once

#include <cstddef>

using Bytef = unsigned char;

// In web/engine/stand_ins.cpp.
extern "C" unsigned long crc32_z(unsigned long previous, const Bytef* bytes, std::size_t size);
