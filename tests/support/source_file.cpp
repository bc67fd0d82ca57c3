#include "support/source_file.hpp"

namespace linefall::test {

std::string source_file(const std::string& path) {
  return LINEFALL_SOURCE_DIR "/" + path;
}

} // namespace linefall::test
