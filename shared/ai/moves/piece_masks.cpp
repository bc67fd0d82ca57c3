#include "ai/moves/piece_masks.hpp"

#include <bit>
#include <vector>

namespace linefall::ai {
namespace {

void add_turn(PieceMasks& masks, Piece piece, Turn turn, Kicks kicks) {
  const std::size_t count = turn_offsets(piece, Orientation::north, turn, kicks).size();
  for (std::size_t index = 0; index < count; ++index) {
    KickMasks kick;
    for (const Orientation from : all_orientations) {
      const Cell offset = turn_offsets(piece, from, turn, kicks)[index] +
                          outline_of(piece, from).centre -
                          outline_of(piece, turned(from, turn)).centre;
      kick.there.set(index_of(from), offset);
      kick.back.set(index_of(from), Cell{} - offset);
    }
    masks.turns[index_of(turn) - 1].push_back(kick);
  }
}

PieceMasks masks_of(Piece piece, Kicks kicks) {
  PieceMasks masks;
  for (const Orientation orientation : all_orientations) {
    const std::size_t lane = index_of(orientation);
    const Outline& outline = outline_of(piece, orientation);
    Band cells = outline.cells;
    for (Words& bits : masks.cell_bits) {
      bits[lane] = std::countr_zero(cells);
      cells &= cells - 1;
    }
    const auto& others = outlines[index_of(piece)];
    const bool first = &*std::ranges::find(others, outline.cells, &Outline::cells) == &outline;
    const bool twin = outline_of(piece, turned(orientation, Turn::half)).cells == outline.cells;
    masks.inside[lane] = in_every_row(full_row >> (outline.size.x - 1));
    masks.twins[lane] = twin ? ~Band{0} : 0;
    masks.listed[lane] = first ? ~Band{0} : 0;
  }
  for (const Turn turn : {Turn::clockwise, Turn::half, Turn::anticlockwise}) {
    add_turn(masks, piece, turn, kicks);
  }
  return masks;
}

std::vector<PieceMasks> masks_of_all(Kicks kicks) {
  std::vector<PieceMasks> masks(all_pieces.size());
  std::ranges::transform(all_pieces, masks.begin(),
                         [&](Piece piece) { return masks_of(piece, kicks); });
  return masks;
}

} // namespace

std::span<const PieceMasks> piece_masks(Kicks kicks) {
  static const std::array tables{masks_of_all(Kicks::standard), masks_of_all(Kicks::sideways),
                                 masks_of_all(Kicks::symmetric)};
  return tables[index_of(kicks)];
}

} // namespace linefall::ai
