// A server's frames, into the Session of every client, and on into the terminal's picture.
#include "cli/commentary.hpp"
#include "cli/picture.hpp"
#include "fake/real_client.hpp"
#include "fake/script_client.hpp"
#include "fuzz/fields.hpp"

namespace linefall::test {
namespace {

struct DeafLink final : client::Link {
  void open(const Address&) override {}
  void send(std::string) override {}
  void close() override {}
};

} // namespace

/// All that a player and a spectator hear of a short round.
std::vector<std::string> seeds() {
  World world;
  const std::string join = "{'join': {'room': 'a', 'settings': {'rules': {'startingGarbage': 8}}}}";
  ScriptClient& player = world.add<ScriptClient>()
                             .ask("{'hello': {'protocolVersion': 1, 'kind': 2, 'predicts': true}}")
                             .ask(join);
  const ScriptClient& viewer =
      world.add<ScriptClient>().ask("{'hello': {'protocolVersion': 1, 'kind': 3}}").ask(join);
  world.add<RealClient>(bot("Tin", 12)).ask(join);
  world.run(3600ms);
  player.ask("{'say': {'text': 'hi'}}")
      .ask("{'stand': {}}")
      .ask("{'listRooms': {}}")
      .ask("{'quickMatch': {}}")
      .ask("{'sit': {}}");
  std::vector<std::string> all;
  for (const auto* messages : {&player.messages(), &viewer.messages()}) {
    std::string& input = all.emplace_back();
    for (const pb::ServerMessage& message : *messages) {
      pb::ServerFrame frame;
      *frame.add_messages() = message;
      input.append(frame.SerializeAsString()).append(frame_gap);
    }
  }
  return all;
}

void fuzz(std::string_view input) {
  DeafLink link;
  client::Session session{link, bot("Al", 4)};
  Millis now = 1s;
  session.update(now);
  session.opened(now);
  for (const std::string_view frame : frames_of(input)) {
    now += 200ms;
    session.received(frame, now);
    session.update(now);
    for (const client::Notice& notice : session.take_notices()) {
      cli::comment_on(notice, session);
    }
  }
  if (session.room()) {
    cli::draw_room(session, {}, {}, {}, now);
  }
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t most, unsigned seed) {
  return mutate_frames<pb::ServerFrame>(bytes, size, most, seed, 0, Encoding::binary);
}

} // namespace linefall::test
