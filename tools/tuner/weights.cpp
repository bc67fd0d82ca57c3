#include "tuner/weights.hpp"

#include "storage/files.hpp"

#include <fmt/core.h>

#include <cstring>

namespace linefall::tuner {

Result<std::shared_ptr<ai::Network>> read_weights(const std::filesystem::path& file) {
  const auto bytes = read_file(file);
  if (!bytes) {
    return bytes.problem();
  }
  if (bytes->size() != sizeof(ai::Network)) {
    return Problem{fmt::format("{} has {} bytes, and this build's weights have {}", file.string(),
                               bytes->size(), sizeof(ai::Network))};
  }
  auto network = std::make_shared<ai::Network>();
  std::memcpy(network.get(), bytes->data(), bytes->size());
  return network;
}

std::optional<Problem> write_weights(const std::filesystem::path& file,
                                     const ai::Network& network) {
  return write_atomically(file, {reinterpret_cast<const char*>(&network), sizeof network});
}

} // namespace linefall::tuner
