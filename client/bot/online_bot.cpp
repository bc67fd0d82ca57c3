#include "bot/online_bot.hpp"

#include "engine/overloaded.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace linefall::bot {
namespace {

/// Signing in after a crash gives a bot its seat back, and queueing would forfeit that round.
bool has_board(const client::Session& session) {
  const client::Round* round = session.round();
  return round != nullptr && !round->result() && round->find(session.id()) != nullptr;
}

std::shared_ptr<tbp::ExternalBot> external_bot_for(const PlayOptions& options) {
  return options.player.command.empty()
             ? nullptr
             : tbp::launch_external_bot(external_bot_options(options.player, options.thinking));
}

/// The server ends a session with one of these codes, or with none, for reasons that pass.
Failure::Cause cause_of(pb::ErrorCode code) {
  constexpr std::array passing{pb::ERROR_CODE_UNSPECIFIED, pb::ERROR_CODE_UNAVAILABLE,
                               pb::ERROR_CODE_TIMED_OUT, pb::ERROR_CODE_FULL,
                               pb::ERROR_CODE_TOO_FAST};
  return std::ranges::count(passing, code) > 0 ? Failure::Cause::connection
                                               : Failure::Cause::refusal;
}

} // namespace

OnlineBot::OnlineBot(client::Network& network, const PlayOptions& options, pb::ClientMessage join,
                     int& played)
    : options_{options}, join_{std::move(join)}, played_{played},
      claimed_name_{options.data_dir, options.name, options.claim ? Claiming::yes : Claiming::no,
                    options.code},
      external_bot_{external_bot_for(options)}, connection_{network, session_options()} {
  if (options.tournament) {
    entry_.emplace(*options.tournament);
  }
}

bool OnlineBot::done() const {
  return (options_.matches && played_ >= *options_.matches && !in_set_) ||
         (entry_ && entry_->result());
}

std::optional<Failure> OnlineBot::step() {
  client::Session& session = connection_.session();
  session.update(client::steady_now());
  if (external_bot_) {
    external_bot_->poll();
    if (const auto& failure = external_bot_->failure()) {
      return Failure{Failure::Cause::program,
                     {fmt::format("{} forfeits: it {}", options_.player.name(), *failure)}};
    }
  }
  const client::Notices notices = session.take_notices();
  Outcome refusal = claimed_name_.step(session, notices);
  for (const client::Notice& notice : notices) {
    refusal = refusal ? refusal : hear(notice);
  }
  refusal = refusal || !entry_ ? refusal : follow_tournament(notices);
  const client::Status status = session.status();
  if (status == client::Status::failed && !done()) {
    return Failure{cause_of(session.failure_code()), {session.failure()}};
  }
  if (refusal) {
    return Failure{Failure::Cause::refusal, *refusal};
  }
  if (!entry_ && claimed_name_.ready() && !done() &&
      !(options_.quick_match && has_board(session)) && client::steady_now() >= ask_at_ &&
      !std::exchange(has_asked_, true)) {
    session.request(join_);
  }
  if (std::exchange(status_, status) != status && status == client::Status::reconnecting) {
    say("has lost its connection, and is reconnecting");
  }
  return std::nullopt;
}

Outcome OnlineBot::hear(const client::Notice& notice) {
  const client::Session& session = connection_.session();
  Outcome problem;
  std::visit(Overloaded{
                 [&](const pb::RoundEnded& result) {
                   report(result);
                   in_set_ =
                       session.room() && session.room()->ranked_set() && !result.series_over();
                   has_asked_ = !options_.quick_match || in_set_;
                 },
                 [&](const pb::Queued&) {
                   admitted_ = true;
                   in_set_ = false;
                   say("is waiting for an opponent");
                 },
                 [&](const pb::Chat& chat) {
                   if (chat.from_server()) {
                     note("is told: " + printable(chat.text()));
                   }
                 },
                 [&](const pb::Error& error) { problem = refused(error); },
                 [&](const pb::Left& news) { problem = left(news); },
                 [&](client::EnteredRoom) {
                   admitted_ = true;
                   say("is in room " + in_quotes(session.room().value_or(pb::RoomState{}).name()));
                 },
                 [](const auto&) {},
             },
             notice);
  return problem;
}

client::SessionOptions OnlineBot::session_options() {
  ai::AutoPlayer auto_player = auto_player_of(options_.player, options_.thinking);
  auto_player.pieces_per_second =
      options_.pieces_per_second.value_or(auto_player.pieces_per_second);
  auto_player.temperament = std::random_device{}();
  client::Controls controls{.auto_player = auto_player};
  if (external_bot_) {
    controls.advisers = [adviser = external_bot_](const ai::AutoPlayer&) { return adviser; };
  }
  return {.address = options_.server,
          .name = claimed_name_.name(),
          .kind = pb::CLIENT_KIND_BOT,
          .controls = controls,
          .server_password =
              options_.server_password.empty() ? options_.password : options_.server_password,
          .secret_for = std::bind_front(&ClaimedName::secret_for, &claimed_name_)};
}

Outcome OnlineBot::follow_tournament(const client::Notices& notices) {
  Outcome problem = entry_->step(connection_.session(), notices, client::steady_now());
  if (const auto place = entry_->result()) {
    say(*place > 0 ? fmt::format("has finished in place {}", *place) : "has no more to play");
  }
  return problem;
}

void OnlineBot::ask_again_soon() {
  has_asked_ = false;
  in_set_ = false;
  ask_at_ = client::steady_now() + 1s;
}

Outcome OnlineBot::left(const pb::Left& left) {
  if (options_.quick_match) {
    say("queues again, because " + printable(left.reason()));
    ask_again_soon();
  }
  return entry_ || options_.quick_match ? std::nullopt : Outcome{Problem{left.reason()}};
}

Outcome OnlineBot::refused(const pb::Error& error) {
  if (entry_ && (error.request() == "join" || error.request() == "club")) {
    return std::nullopt; // The entry tries again, or gives the reason.
  }
  // A bot that has once been let in outlasts an outage.
  if (error.request() == "quick_match" && cause_of(error.code()) == Failure::Cause::connection &&
      (admitted_ || played_ > 0)) {
    ask_again_soon();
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

void OnlineBot::say(const std::string& news) const {
  if (is_terminal(stderr)) {
    note(news);
  }
}

void OnlineBot::note(const std::string& news) const {
  fmt::print(stderr, "{} {}\n", printable(connection_.session().welcome().name()), news);
}

void OnlineBot::report(const pb::RoundEnded& result) {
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

} // namespace linefall::bot
