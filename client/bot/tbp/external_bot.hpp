// Someone else's bot as an adviser: the frontend's side of the bot protocol.
#pragma once

#include "ai/adviser.hpp"

#include <string>

namespace linefall::bot::tbp {

struct ExternalBotOptions {
  std::string command;
  Millis think = 20ms; ///< CPU time for each move.

  /// How long it may take over any one reply, by the wall clock.
  Millis patience = 10s;
  std::function<Millis()> clock = [] {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
  };

  /// Hears every line to and from the bot, and of its stderr, made safe for a terminal.
  std::function<void(std::string_view)> trace;
};

class ExternalBot : public ai::Adviser {
public:
  /// Reads and answers what the bot has said. answer() does this too.
  virtual void poll() = 0;

  /// Blocks until there is an answer to the open question, or a failure.
  virtual void wait() = 0;

  /// Why it has forfeited, such as "exited with code 3". Its processes are gone by then.
  virtual const std::optional<std::string>& failure() const = 0;

  /// By its own account. Empty until it has said.
  virtual std::string name() const = 0;

  virtual ai::Micros cpu_time() const = 0;

  bool reconsiders() const final { return false; }
};

std::shared_ptr<ExternalBot> launch_external_bot(const ExternalBotOptions& options);

} // namespace linefall::bot::tbp
