// The files that the build puts inside the program. embed.cmake writes their definitions.
#pragma once

#include <string_view>

namespace linefall::game {

std::string_view display_font();
std::string_view display_licence();
std::string_view body_font();
std::string_view body_licence();

} // namespace linefall::game
