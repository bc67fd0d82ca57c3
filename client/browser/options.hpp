// What the page has read from its address and its storage, by name, before it starts the module.
#pragma once

#include "game/state/launch.hpp"

namespace linefall::browser {

/// Empty if the page has set none.
std::string option(std::string_view name);

/// All that any use of the module needs of the options: the server, and the kind of device.
Result<game::Launch> basic_launch();

} // namespace linefall::browser
