// The fonts and their licences, which game.cmake puts inside the program.
#pragma once

#include <string_view>

namespace linefall::game {

std::string_view embedded(std::string_view name);

} // namespace linefall::game
