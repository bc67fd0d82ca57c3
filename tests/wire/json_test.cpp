#include "support/random_fields.hpp"
#include "wire/json.hpp"
#include "wire/protocol.hpp"

#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>
#include <nlohmann/json.hpp>

namespace linefall::test {
namespace {

std::string json_by_protobuf(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
#if GOOGLE_PROTOBUF_VERSION < 5026000
  options.always_print_primitive_fields = true;
#else
  options.always_print_fields_with_no_presence = true;
#endif
  std::string text;
  EXPECT_TRUE(google::protobuf::util::MessageToJsonString(message, &text, options).ok());
  return text;
}

template <typename Message> void expect_the_same_json_for_random_messages() {
  for (int seed = 0; seed < 400; ++seed) {
    Dice dice(seed);
    Message message;
    for (int changes = dice.between(0, 30); changes > 0; --changes) {
      change_a_field(message, dice);
    }
    ASSERT_EQ(nlohmann::json::parse(to_json(message)),
              nlohmann::json::parse(json_by_protobuf(message)))
        << "seed " << seed;
  }
}

TEST(Json, OfAnyMessageMeansWhatProtobufsOwnPrinterWrites) {
  expect_the_same_json_for_random_messages<pb::ServerMessage>();
  expect_the_same_json_for_random_messages<pb::ClientMessage>();
}

} // namespace
} // namespace linefall::test
