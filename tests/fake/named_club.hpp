// A Club whose visitors can claim names, crash, and sign in again.
#pragma once

#include "fake/club.hpp"

namespace linefall::test {

class NamedClub : public Club {
protected:
  NamedClub() { world.attach_archive(); }

  /// Has claimed the name, and is in no room.
  ScriptClient& owner(const std::string& name, const std::string& address = "10.0.0.1") {
    return visitor(name, "", address).ask("{'claim': {'name': '" + name + "'}}");
  }

  static std::string sign_in_as(const ScriptClient& claimant) {
    return "{'signIn': {'secret': '" + claimant.all(Kind::kAccount).at(0).account().secret() +
           "'}}";
  }

  /// A new connection, with no resume token, that has signed in to the claimant's name.
  ScriptClient& again(const ScriptClient& claimant, const std::string& address = "10.0.0.1") {
    return visitor("", "", address).ask(sign_in_as(claimant));
  }

  static std::string resuming(const ScriptClient& client) {
    return "'resumeToken': '" + client.last(Kind::kWelcome).welcome().resume_token() + "'";
  }

  static void crash(ScriptClient& client) { client.hang_up(server::Disconnect::dropped); }

  /// Plays a round between two. The next of a series then starts by itself after the intermission.
  void beat(ScriptClient& winner, ScriptClient& loser) {
    ready({&winner, &loser});
    await_play();
    top_out(loser);
  }

  static int lines_with(const ScriptClient& client, const std::string& words) {
    return static_cast<int>(std::ranges::count_if(client.all(Kind::kChat), [&](const Kind& line) {
      return line.chat().text().find(words) != std::string::npos;
    }));
  }

  static bool can_talk(ScriptClient& client) {
    return client.refusal("{'say': {'text': 'hi'}}").code() == pb::ERROR_CODE_UNSPECIFIED;
  }
};

} // namespace linefall::test
