// A PLAYER of the command line: one of our own, or someone else's program.
#pragma once

#include "ai/driver.hpp"
#include "bot/tbp/external_bot.hpp"
#include "wire/result.hpp"

namespace linefall::bot {

/// Pieces a second in the arena, and for a player that has no pace of its own.
inline constexpr double common_pace = 2;

struct PlayerChoice {
  ai::Player player = ai::Player::classic;
  std::string command; ///< If there is one, the program plays, through the expert's driver.
  std::optional<ai::Style> style;

  /// As it was typed.
  std::string name() const;
};

/// A name that ai::auto_player_named() takes, or "tbp:COMMAND".
Result<PlayerChoice> parse_player(std::string_view text);

struct Thinking {
  std::optional<Millis> think;
  std::optional<std::int64_t> nodes; ///< For our own players only; it takes the place of `think`.
  Millis patience = tbp::ExternalBotOptions{}.patience;
  ai::Blindness blindness; ///< For our own players only.
  bool trace = false;      ///< Shows a program's messages on stderr.
};

ai::AutoPlayer auto_player_of(const PlayerChoice& choice, const Thinking& thinking);
tbp::ExternalBotOptions external_bot_options(const PlayerChoice& choice, const Thinking& thinking);

/// A player of games with no real clock, which wait for it to think.
class Contestant {
public:
  Contestant(const PlayerChoice& choice, const Thinking& thinking);
  Contestant(const Contestant&) = delete;
  Contestant& operator=(const Contestant&) = delete;

  /// With no pace, it plays at once. A program that has failed is started again.
  void begin_game(std::optional<double> pieces_per_second, std::uint32_t temperament);

  /// Nothing if no action is due, or if it has failed.
  std::optional<Action> next(const Game& game, const std::optional<ai::Rival>& rival);

  /// Why it forfeits this game.
  std::optional<std::string> failure() const {
    return external_bot_ ? external_bot_->failure() : std::nullopt;
  }

  /// Spent on thinking, over all its games.
  ai::Micros cpu_time() const {
    return cpu_time_ + (external_bot_ ? external_bot_->cpu_time() : ai::Micros{});
  }

private:
  PlayerChoice choice_;
  Thinking thinking_;
  std::shared_ptr<tbp::ExternalBot> external_bot_;
  std::optional<ai::Driver> driver_;
  ai::Micros cpu_time_{};
};

} // namespace linefall::bot
