// Clients' messages, in text frames.
#include "fuzz/conversation.hpp"
#include "fuzz/fields.hpp"

namespace linefall::test {

std::vector<std::string> seeds() {
  return lines_of_scripts(Encoding::json);
}

void fuzz(std::string_view input) {
  converse(input, Encoding::json);
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t most, unsigned seed) {
  return mutate_frames<pb::ClientMessage>(bytes, size, most, seed, 1, Encoding::json);
}

} // namespace linefall::test
