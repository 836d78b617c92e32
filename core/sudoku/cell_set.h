#pragma once

#include <bit>
#include <cstdint>

#include "core/sudoku/squares.h"

namespace jogo::sudoku {

// As std::popcount, which is a slow library call unless the build is for one kind of processor.
constexpr int count_bits(std::uint64_t bits) {
  bits -= (bits >> 1) & 0x5555555555555555;                                 // a count in each pair
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);  // in each four
  bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;                         // in each byte
  return static_cast<int>((bits * 0x0101010101010101) >> 56);               // and their sum
}

// A set of cells, each known by its index from 0 to 80, kept as the bits of two words.
// `for (int cell : set)` visits them in rising order. No processor can predict which word a cell
// is in, so the functions compute where they could branch.
class CellSet {
 public:
  constexpr CellSet() = default;
  static constexpr CellSet of(int cell) {
    const std::uint64_t is_high = cell >= kWord ? 1 : 0;
    return {(1 - is_high) << (cell & (kWord - 1)), is_high << (cell & (kWord - 1))};
  }
  static constexpr CellSet all() { return {~std::uint64_t{0}, (kOne << (kCells - kWord)) - 1}; }

  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr bool has(int cell) const { return meets(of(cell)); }
  constexpr bool meets(CellSet other) const { return !(*this & other).empty(); }
  constexpr bool within(CellSet other) const { return (*this - other).empty(); }
  constexpr int size() const { return count_bits(low_) + count_bits(high_); }
  // The same as size() == 1, and quicker.
  constexpr bool single() const {
    const std::uint64_t both = low_ | high_;
    return ((both & (both - 1)) | (low_ & high_)) == 0 && both != 0;
  }
  constexpr int first() const {
    const int in_high = static_cast<int>(low_ == 0);
    return kWord * in_high + std::countr_zero(low_ | high_ * in_high);
  }
  // All but the first.
  constexpr CellSet rest() const {
    return {low_ & (low_ - 1), high_ & (high_ - static_cast<std::uint64_t>(low_ == 0))};
  }

  constexpr CellSet operator|(CellSet other) const {
    return {low_ | other.low_, high_ | other.high_};
  }
  constexpr CellSet operator&(CellSet other) const {
    return {low_ & other.low_, high_ & other.high_};
  }
  constexpr CellSet operator-(CellSet other) const {
    return {low_ & ~other.low_, high_ & ~other.high_};
  }
  constexpr void operator|=(CellSet other) { *this = *this | other; }
  constexpr void operator&=(CellSet other) { *this = *this & other; }
  constexpr void operator-=(CellSet other) { *this = *this - other; }
  constexpr bool operator==(const CellSet&) const = default;

  // A set is its own iterator: it points at its first cell, and advances by dropping it.
  constexpr CellSet begin() const { return *this; }
  static constexpr CellSet end() { return {}; }
  constexpr int operator*() const { return first(); }
  constexpr void operator++() { *this = rest(); }

 private:
  static constexpr int kWord = 64;
  static constexpr std::uint64_t kOne = 1;
  constexpr CellSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace jogo::sudoku
