// Clients' messages, in binary frames.
#include "fuzz/conversation.hpp"

namespace linefall::test {

std::vector<std::string> seeds() {
  return conversations(Encoding::binary);
}

void fuzz(std::string_view input) {
  converse(input, Encoding::binary);
}

} // namespace linefall::test
