#include "bot/play.hpp"

#include "bot/online_bot.hpp"
#include "wire/frames.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

#include <list>

namespace linefall::bot {
namespace {

constexpr Millis step_interval = 5ms;
constexpr Millis shortest_wait = 1s;
constexpr Millis longest_wait_for_server = 10s;
/// A program that fails at every start loses a rated match each time, so it waits for longer.
constexpr Millis longest_wait_for_program = 5min;

enum class Restarts : std::uint8_t { never, after_an_outage, after_any_failure };

/// Keeps one bot going: after a failure that may pass it waits, and starts the bot afresh.
class Supervisor {
public:
  Supervisor(client::Network& network, PlayOptions options, pb::ClientMessage join,
             Restarts restarts)
      : network_{network}, options_{std::move(options)}, join_{std::move(join)}, restarts_{
                                                                                     restarts} {}

  bool done() const { return bot_ && bot_->done(); }

  Outcome step() {
    if (!bot_ && client::steady_now() >= start_at_) {
      bot_.emplace(network_, options_, join_, played_);
    }
    const int played_before = played_;
    const auto failure = bot_ ? bot_->step() : std::nullopt;
    admitted_ = admitted_ || (bot_ && bot_->admitted());
    wait_ = played_ > played_before ? shortest_wait : wait_;
    if (!failure) {
      return std::nullopt;
    }
    if (!may_pass(failure->cause)) {
      return failure->problem;
    }
    // A code works only once. From now on the bot signs in with the secret that it got for it.
    options_.name = bot_->name();
    options_.code.clear();
    const bool by_program = failure->cause == Failure::Cause::program;
    wait_ = std::min(wait_, by_program ? longest_wait_for_program : longest_wait_for_server);
    fmt::print(stderr, "{} starts again in {} s: {}\n", printable(options_.name), wait_ / 1s,
               printable(failure->problem.why));
    bot_.reset();
    start_at_ = client::steady_now() + wait_;
    wait_ *= 2;
    return std::nullopt;
  }

private:
  /// A failure before the bot has ever been let in is a mistake in the command.
  bool may_pass(Failure::Cause cause) const {
    return admitted_ &&
           (restarts_ == Restarts::after_any_failure ||
            (restarts_ == Restarts::after_an_outage && cause == Failure::Cause::connection));
  }

  client::Network& network_;
  PlayOptions options_;
  pb::ClientMessage join_;
  Restarts restarts_;
  int played_ = 0;
  bool admitted_ = false;
  Millis start_at_{};
  Millis wait_ = shortest_wait;
  std::optional<OnlineBot> bot_;
};

Result<pb::ClientMessage> join_for(const PlayOptions& options) {
  pb::ClientMessage join;
  join.mutable_join()->set_room(options.room);
  join.mutable_join()->set_password(options.password);
  if (!options.settings.empty()) {
    const auto settings = parse_room_settings(options.settings);
    if (!settings) {
      return Problem{"--settings: " + settings.why()};
    }
    *join.mutable_join()->mutable_settings() = *settings;
  }
  if (options.quick_match) {
    join.mutable_quick_match()->set_ranked_set(options.ranked_set);
  }
  return join;
}

Outcome run_bots(const std::vector<PlayOptions>& all, Restarts restarts) {
  const auto join = join_for(all.front());
  if (!join) {
    return join.problem();
  }
  catch_interrupts();
  client::Network network;
  std::list<Supervisor> supervisors;
  for (const PlayOptions& options : all) {
    supervisors.emplace_back(network, options, *join, restarts);
  }
  while (!supervisors.empty() && !interrupted()) {
    for (Supervisor& supervisor : supervisors) {
      if (Outcome problem = supervisor.step()) {
        return problem;
      }
    }
    supervisors.remove_if([](const Supervisor& supervisor) { return supervisor.done(); });
    network.wait(step_interval);
  }
  return std::nullopt;
}

Result<PlayOptions> entrant_from(PlayOptions options, std::string_view text) {
  const bool named = !text.starts_with("tbp:") && text.find('=') != std::string_view::npos;
  const auto player = parse_player(trimmed(named ? text.substr(text.find('=') + 1) : text));
  if (!player) {
    return player.problem();
  }
  if (!named && !player->command.empty()) {
    return Problem{fmt::format("{} needs a name, as in Tin='tbp:./my-bot'", in_quotes(text))};
  }
  options.player = *player;
  options.name = named ? std::string{trimmed(text.substr(0, text.find('=')))} : player->name();
  options.claim = options.quick_match = true;
  const auto problem = check_text(options.name, player_name_limit);
  return problem ? Result<PlayOptions>{*problem} : options;
}

} // namespace

Outcome play(const PlayOptions& options) {
  std::vector<PlayOptions> all(options.count, options);
  for (std::size_t index = 1; options.claim && index < all.size(); ++index) {
    all[index].name = fmt::format("{} {}", options.name, index + 1);
  }
  return run_bots(all, options.quick_match ? Restarts::after_an_outage : Restarts::never);
}

Outcome run_ladder(const PlayOptions& options, const std::vector<std::string>& entrants) {
  std::vector<PlayOptions> all;
  for (const std::string& text : entrants) {
    const auto entrant = entrant_from(options, text);
    if (!entrant) {
      return entrant.problem();
    }
    if (std::ranges::any_of(all, [&](const PlayOptions& other) {
          return case_folded(other.name) == case_folded(entrant->name);
        })) {
      return Problem{fmt::format("two bots are called {}. Name each, as in Ada=medium",
                                 in_quotes(entrant->name))};
    }
    all.push_back(*entrant);
  }
  return run_bots(all, Restarts::after_any_failure);
}

} // namespace linefall::bot
