// Clients' messages, in text frames.
#include "fuzz/conversation.hpp"

namespace linefall::test {

std::vector<std::string> seeds() {
  return conversations(Encoding::json);
}

void fuzz(std::string_view input) {
  converse(input, Encoding::json);
}

} // namespace linefall::test
