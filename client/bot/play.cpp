#include "bot/play.hpp"

#include "bot/claimed_name.hpp"
#include "bot/tournament_entry.hpp"
#include "engine/overloaded.hpp"
#include "session/network.hpp"
#include "wire/frames.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <list>
#include <random>

namespace linefall::bot {
namespace {

constexpr Millis step_interval = 5ms;

/// Signing in after a crash gives a bot its seat back, and queueing would forfeit that round.
bool has_board(const client::Session& session) {
  const client::Round* round = session.round();
  return round != nullptr && !round->result() && round->find(session.id()) != nullptr;
}

class Bot {
public:
  Bot(client::Network& network, const PlayOptions& options, const pb::ClientMessage& join,
      const std::string& name)
      : options_{options}, join_{join}, claimed_name_{options.data_dir, name,
                                                      options.claim ? Claiming::yes : Claiming::no,
                                                      options.code},
        external_bot_{external_bot_for(options)}, connection_{network, session_options()} {
    if (options.tournament) {
      entry_.emplace(*options.tournament);
    }
  }

  /// Leaving a ranked set would lose it, so that is played to its end.
  bool done() const {
    return (options_.matches && played_ >= *options_.matches && !in_set_) ||
           (entry_ && entry_->result());
  }

  Outcome step() {
    client::Session& session = connection_.session();
    session.update(client::steady_now());
    if (external_bot_) {
      external_bot_->poll();
      if (const auto& failure = external_bot_->failure()) {
        return Problem{fmt::format("{} forfeits: it {}", options_.player.name(), *failure)};
      }
    }
    const client::Notices notices = session.take_notices();
    if (Outcome refusal = claimed_name_.step(session, notices)) {
      return refusal;
    }
    Outcome problem;
    for (const client::Notice& notice : notices) {
      std::visit(
          Overloaded{
              [&](const pb::RoundEnded& result) {
                report(result);
                in_set_ = session.room() && session.room()->ranked_set() && !result.series_over();
                has_asked_ = !options_.quick_match || in_set_;
              },
              [&](const pb::Queued&) {
                in_set_ = false;
                say("is waiting for an opponent");
              },
              [&](const pb::Chat& chat) {
                if (chat.from_server()) {
                  note("is told: " + printable(chat.text()));
                }
              },
              [&](const pb::Error& error) { problem = refused(error); },
              [&](const pb::Left& left) { problem = entry_ ? problem : Problem{left.reason()}; },
              [&](client::EnteredRoom) {
                say("is in room " + in_quotes(session.room().value_or(pb::RoomState{}).name()));
              },
              [](const auto&) {},
          },
          notice);
    }
    if (entry_) {
      if (Outcome refusal = follow_tournament(notices)) {
        return refusal;
      }
    } else if (claimed_name_.ready() && !done() && !(options_.quick_match && has_board(session)) &&
               client::steady_now() >= ask_at_ && !std::exchange(has_asked_, true)) {
      session.request(join_);
    }
    const client::Status status = session.status();
    if (std::exchange(status_, status) != status && status == client::Status::reconnecting) {
      say("has lost its connection, and is reconnecting");
    }
    return status == client::Status::failed && !done() ? Problem{session.failure()} : problem;
  }

private:
  static std::shared_ptr<tbp::ExternalBot> external_bot_for(const PlayOptions& options) {
    return options.player.command.empty()
               ? nullptr
               : tbp::launch_external_bot(external_bot_options(options.player, options.thinking));
  }

  client::SessionOptions session_options() {
    ai::Style style = style_of(options_.player, options_.thinking);
    style.pieces_per_second = options_.pieces_per_second.value_or(style.pieces_per_second);
    style.temperament = std::random_device{}();
    client::Controls controls{.auto_player = style};
    if (external_bot_) {
      controls.advisers = [guest = external_bot_](const ai::Style&) { return guest; };
    }
    return {.address = options_.server,
            .name = claimed_name_.name(),
            .kind = pb::CLIENT_KIND_BOT,
            .controls = controls,
            .server_password =
                options_.server_password.empty() ? options_.password : options_.server_password,
            .secret_for = std::bind_front(&ClaimedName::secret_for, &claimed_name_)};
  }

  Outcome follow_tournament(const client::Notices& notices) {
    Outcome problem = entry_->step(connection_.session(), notices, client::steady_now());
    if (const auto place = entry_->result()) {
      say(*place > 0 ? fmt::format("has finished in place {}", *place) : "has no more to play");
    }
    return problem;
  }

  Outcome refused(const pb::Error& error) {
    if (entry_ && (error.request() == "join" || error.request() == "club")) {
      return std::nullopt; // The entry tries again, or gives the reason.
    }
    // A bot that has been playing outlasts an outage.
    if (error.request() == "quick_match" && error.code() == pb::ERROR_CODE_UNAVAILABLE &&
        played_ > 0) {
      has_asked_ = false;
      ask_at_ = client::steady_now() + 1s;
      say("cannot queue just now: " + printable(error.message()));
      return std::nullopt;
    }
    if (error.request() == "join") {
      return Problem{fmt::format("cannot join {}: {}", in_quotes(options_.room), error.message())};
    }
    if (error.request() == "quick_match") {
      return Problem{"cannot queue for a quick match: " + error.message()};
    }
    say("was refused: " + printable(error.message()));
    return std::nullopt;
  }

  /// News for a person who is watching the terminal.
  void say(const std::string& news) const {
    if (is_terminal(stderr)) {
      note(news);
    }
  }

  /// News that belongs in a log too.
  void note(const std::string& news) const {
    fmt::print(stderr, "{} {}\n", printable(connection_.session().welcome().name()), news);
  }

  void report(const pb::RoundEnded& result) {
    const client::Session& session = connection_.session();
    const auto& standings = result.standings();
    const auto own = std::ranges::find(standings, to_wire(session.id()), &pb::Standing::player_id);
    if (result.aborted() || own == standings.end() || done()) {
      return;
    }
    ++played_;
    const client::Round* round = session.round();
    const bool seen = round != nullptr && round->number() == result.round();
    const int corrections = seen ? round->corrections() : 0;
    const pb::Stats& stats = own->stats();
    if (options_.json) {
      return print_line(nlohmann::ordered_json{
          {"name", own->name()},
          {"round", result.round()},
          {"place", own->place()},
          {"pieces", stats.pieces()},
          {"lines", stats.lines()},
          {"attack", stats.attack()},
          {"corrections",
           corrections}}.dump());
    }
    print_line(fmt::format("{}: place {} of {}, {} pieces, {} lines, {} attack, {} corrections",
                           printable(own->name()), own->place(), standings.size(), stats.pieces(),
                           stats.lines(), stats.attack(), corrections));
  }

  const PlayOptions& options_;
  const pb::ClientMessage& join_;
  ClaimedName claimed_name_;
  std::optional<TournamentEntry> entry_;
  bool has_asked_ = false;
  bool in_set_ = false;
  Millis ask_at_{};
  std::shared_ptr<tbp::ExternalBot> external_bot_;
  client::Connection connection_;
  client::Status status_ = client::Status::connecting;
  int played_ = 0;
};

} // namespace

Outcome play(const PlayOptions& options) {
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
  catch_interrupts();
  client::Network network;
  std::list<Bot> bots;
  for (int index = 0; index < options.count; ++index) {
    const bool numbered = options.claim && index > 0;
    bots.emplace_back(network, options, join,
                      numbered ? fmt::format("{} {}", options.name, index + 1) : options.name);
  }
  while (!bots.empty() && !interrupted()) {
    for (Bot& bot : bots) {
      if (Outcome problem = bot.step()) {
        return problem;
      }
    }
    bots.remove_if([](const Bot& bot) { return bot.done(); });
    network.wait(step_interval);
  }
  return std::nullopt;
}

} // namespace linefall::bot
