// Where settings come from: the TOML file, then the environment, then the flags, each overriding
// the last.
#pragma once

#include "daemon/settings.hpp"

#include <span>

namespace linefall::server {

/// Names the first unknown or wrong setting, with its line. A relative path in the file starts at
/// the file's folder.
Outcome read_settings_file(std::span<const Setting> settings, const std::filesystem::path& file);

/// `variables` are NAME=VALUE. Returns the names of those that look like ours and are not: they
/// may be another program's, so they are no error.
Result<std::vector<std::string>> read_environment(std::span<const Setting> settings,
                                                  std::span<const std::string> variables);

/// A file that reads back as the same settings, but for the secrets, which it hides.
std::string as_toml(std::span<const Setting> settings);

} // namespace linefall::server
