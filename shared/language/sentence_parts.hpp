// A sentence as the server sends it beside its English: a code, and the names and numbers in it.
#pragma once

#include <string>
#include <vector>

namespace linefall {

struct SentenceParts {
  std::string code; ///< Empty for a text that has none.
  std::vector<std::string> values;
};

} // namespace linefall
