// A bot's claimed name: it signs in if it has the name's secret, and claims the name if not.
#pragma once

#include "program/terminal.hpp"
#include "session/session.hpp"
#include "storage/keyring.hpp"

namespace linefall::bot {

enum class Claiming : std::uint8_t { no, yes };

class ClaimedName {
public:
  /// With a moderator's `code`, it takes the name that the code is for, with a new secret.
  ClaimedName(const std::filesystem::path& folder, std::string name, Claiming claiming,
              std::string code)
      : keyring_{folder / "bot-secrets.txt"}, name_{std::move(name)}, claiming_{claiming},
        code_{std::move(code)} {}

  const std::string& name() const { return name_; }

  /// For SessionOptions::secret_for.
  std::optional<std::string> secret_for(std::string_view server_id);

  /// Call it after each update of the session, with that update's notices.
  Outcome step(client::Session& session, const client::Notices& notices);

  /// The bot is who it is going to be, and may take a seat.
  bool ready() const { return ready_; }

private:
  Keyring keyring_;
  std::string name_;
  Claiming claiming_;
  std::string code_; // Empty once it is used.
  Outcome unreadable_;
  bool asked_ = false;
  bool ready_ = false;
};

} // namespace linefall::bot
