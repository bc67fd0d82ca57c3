// The play screen of a phone, a tablet or a narrow window: your own board is the large one, and the
// buttons lie under the thumbs.
#pragma once

#include "game/play/layout.hpp"

namespace linefall::game {

PlayLayout lay_out_compact(const Viewport& viewport, const PlayShape& shape);

} // namespace linefall::game
