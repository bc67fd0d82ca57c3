// The published vectors of the state hash hold for the engine, and for the example that follows the
// docs.
#include "support/process.hpp"
#include "support/source_file.hpp"
#include "wire/json.hpp"
#include "wire/state_wire.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace linefall::test {
namespace {

TEST(StateHash, AgreesWithThePublishedVectors) {
  std::ifstream vectors{source_file("examples/state-hash-vectors.jsonl")};
  int count = 0;
  for (std::string line; std::getline(vectors, line); ++count) {
    const auto vector = nlohmann::json::parse(line);
    pb::GameState message;
    ASSERT_FALSE(linefall::from_json(message, vector["state"].dump(), UnknownFields::ignored, 10));
    const auto state = from_wire(message);
    ASSERT_TRUE(state) << state.why();
    EXPECT_EQ(hash_of(*state), vector["hash"]) << line;
  }
  EXPECT_EQ(count, 6);
  Process example{{"/usr/bin/env", "node", source_file("examples/state-hash.js")}};
  EXPECT_EQ(example.wait(), 0) << example.out();
}

} // namespace
} // namespace linefall::test
