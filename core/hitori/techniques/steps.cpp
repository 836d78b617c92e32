#include <algorithm>

#include "core/hitori/names.h"
#include "core/hitori/techniques/ladder.h"
#include "core/language.h"
#include "core/text.h"

namespace jogo::hitori {
namespace {

std::string link_sentence(const Grid& grid, const Link& link) {
  const std::string name = name_of(grid, link.spot);
  if (link.cause == Propagator::kNoCause) {
    return tr("Then {} is white, or the board would split.", name);
  }
  const char* sentence = link.colour == Colour::white
                             ? translatable("Then {} is white, beside {}.")
                             : translatable("Then {} is crossed, as a twin of {}.");
  return tr(sentence, name, name_of(grid, link.cause));
}

std::string fault_sentence(const Grid& grid, const Fault& fault) {
  if (fault.kind == Fault::Kind::disconnected) {
    return tr("But the cross at {} splits the board.", name_of(grid, fault.spot));
  }
  const std::string names = names_of(grid, {fault.spot, fault.other});
  if (fault.kind == Fault::Kind::adjacent) return tr("But the crosses at {} touch.", names);
  return tr("But the whites at {} repeat '{}'.", names, symbol_name(grid, fault.spot));
}

std::string chain_text(const Grid& grid, const Chain& chain) {
  const std::string name = name_of(grid, chain.links.front().spot);
  const bool white = chain.links.front().colour == Colour::white;
  Lines sentences = {white ? tr("Suppose that {} is white.", name)
                           : tr("Suppose that {} is crossed.", name)};
  for (std::size_t index = 1; index < chain.links.size(); ++index) {
    sentences.push_back(link_sentence(grid, chain.links[index]));
  }
  sentences.push_back(fault_sentence(grid, chain.fault));
  sentences.push_back(white ? tr("So {} is crossed.", name) : tr("So {} is white.", name));
  return join(sentences, " ");
}

std::string text_of(const Deduction& deduction, const Grid& grid) {
  if (deduction.sentence == nullptr) return chain_text(grid, deduction.chain);
  const Spots& bearers = deduction.pattern.empty() ? deduction.decided : deduction.pattern;
  return tr(deduction.sentence, names_of(grid, deduction.decided),
            names_of(grid, deduction.pattern), names_of(grid, deduction.others),
            symbol_name(grid, bearers.front()));
}

}  // namespace

Step step_of(const Move& move, const Grid& grid, const Board& board) {
  const Deduction& deduction = move.deduction;
  Spots involved = deduction.pattern;
  append(involved, deduction.others);
  std::sort(involved.begin(), involved.end());
  involved.erase(std::unique(involved.begin(), involved.end()), involved.end());

  Step step = {move.rung->technique.code, move.difficulty(), text_of(deduction, grid)};
  step.because = grid.cells_of(involved.empty() ? deduction.decided : involved);
  for (const Spot spot : involved) {
    if (move.rung->kind != Kind::pattern && !grid.is_undecided(spot)) {
      step.rests_on.push_back(grid.cell_of(spot));
    }
  }
  for (const Spot spot : deduction.decided) {
    step.changes.push_back(set_value(board, grid.cell_of(spot), static_cast<int>(deduction.colour),
                                     Actor::program, {step.technique, step.because}));
  }
  return step;
}

}  // namespace jogo::hitori
