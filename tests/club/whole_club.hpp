// A StoredClub with the real tournaments, standing rooms and moderation, on the fake clock.
#pragma once

#include "club/club.hpp"
#include "store/stored_club.hpp"
#include "wire/frames.hpp"

namespace linefall::test {

class WholeClub : public StoredClub {
protected:
  WholeClub() {
    world.perform([&](server::Lobby& lobby) {
      lobby.services().admin_token = "sesame";
      lobby.services().date = [this] { return Millis{20'000 * 24h} + world.now(); };
      service = std::move(*server::Club::open(lobby, *store, nullptr, {}));
    });
  }

  /// The ClubAnswer or the Error.
  pb::ServerMessage reply_to(ScriptClient& client, const std::string& request) {
    const auto own = [&, id = ++requests_](const pb::ServerMessage& message) {
      return message.club_answer().id() == id || message.error().request_id() == id;
    };
    client.ask(fmt::format("{{'club': {{'id': {}, {}}}}}", requests_, request));
    await([&] { return std::ranges::any_of(client.messages(), own); });
    return *std::ranges::find_if(client.messages(), own);
  }

  pb::ClubAnswer done(ScriptClient& client, const std::string& request) {
    const pb::ServerMessage reply = reply_to(client, request);
    EXPECT_THAT(reply.error(), Accepted()) << request;
    // The operator's terminal speaks only English.
    EXPECT_TRUE(reply.club_answer().done().empty() || reply.club_answer().has_sentence() ||
                &client == operator_)
        << request;
    return reply.club_answer();
  }

  pb::Error refused(ScriptClient& client, const std::string& request) {
    return reply_to(client, request).error();
  }

  static std::string moderate(const std::string& action, const std::string& subject = {},
                              const std::string& more = {}) {
    return fmt::format("'moderate': {{'action': '{}', 'subject': '{}'{}{}}}", action, subject,
                       more.empty() ? "" : ", ", more);
  }

  ScriptClient& the_operator() {
    return *(operator_ != nullptr ? operator_
                                  : operator_ = &welcomed("Operator", "'adminToken': 'sesame'"));
  }

  ScriptClient& moderator(const std::string& name) {
    ScriptClient& client = owner(name);
    done(the_operator(), moderate("role", name, "'text': 'moderator'"));
    return client;
  }

  ScriptClient& welcomed_from(const std::string& address, const std::string& name) {
    ScriptClient& client = visitor(name, {}, address);
    await(client, Kind::kWelcome);
    return client;
  }

  std::unique_ptr<server::Club> service;

private:
  std::uint32_t requests_ = 0;
  ScriptClient* operator_ = nullptr;
};

} // namespace linefall::test
