# Writes `output`, the source file that defines the function `name` from the bytes of `weights`.
file(READ "${weights}" hex HEX)
string(REPEAT "(..)" 8 eight_bytes)
string(REGEX REPLACE "${eight_bytes}" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${hex}")
file(WRITE "${output}" "#include \"ai/value/network.hpp\"

#include <cstring>

const linefall::ai::Network& linefall::ai::${name}() {
  static const std::uint64_t words[] = {\n${words}};
  static_assert(std::endian::native == std::endian::little);
  static_assert(sizeof words == sizeof(Network), \"the inputs have changed: run linefall-tune\");
  static Network network;
  [[maybe_unused]] static const void* filled = std::memcpy(&network, words, sizeof network);
  return network;
}
")
