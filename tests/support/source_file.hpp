// Finds the repository's files from a test, wherever the checkout is.
#pragma once

#include <string>

namespace linefall::test {

/// The absolute path of a file or folder, from its path in the repository.
std::string source_file(const std::string& path);

} // namespace linefall::test
