#include "simulation/simulation.hpp"

#include "engine/overloaded.hpp"
#include "fake/cheats.hpp"
#include "simulation/mishaps.hpp"
#include "simulation/referee.hpp"
#include "support/random_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::test {
namespace {

constexpr int rounds_per_seed = 4;

/// A steady client is honest and has a working link, however slow: it must never be corrected.
enum class Behaviour : std::uint8_t { steady, unlucky, cheat };

struct Guest {
  RealClient* client = nullptr;
  Behaviour behaviour{};
  bool mashes = false;
  Millis excused_until{}; // Garbage that was sent during a crash may be overdue on its return.
  std::optional<Millis> restart_at; // Of a program that has crashed.
  std::set<std::uint32_t> owed;     // Rounds whose result must reach it.
  std::set<std::uint32_t> told;
};

class Simulation {
public:
  explicit Simulation(std::uint64_t seed) : world_{seed} { world_.attach_archive(); }

  SimulationReport run() {
    open_room();
    while (report_.failure.empty() && decided_ < rounds_per_seed) {
      if (world_.now() > 30min) {
        fail("the room has stopped playing rounds");
      }
      random_events();
      world_.run(50ms);
      audit_new_rounds();
      if (const Finding finding = referee_->check_room()) {
        fail(*finding);
      }
    }
    await_last_results();
    report_.counts["rounds"] = decided_;
    report_.counts["seconds of play"] = world_.now() / 1s;
    return report_;
  }

private:
  void fail(const std::string& why) { report_.fail(world_.now(), why); }

  void open_room() {
    host_ = admit(person("host"), Behaviour::steady, {}).client;
    referee_.emplace(world_, *host_, report_);
    pb::ClientMessage join = request_of("{'join': {'spectate': true}}");
    join.mutable_join()->set_room(simulated_room);
    pb::RoomSettings& settings = *join.mutable_join()->mutable_settings();
    settings.set_teams(pick({0, 0, 0, 2}));
    settings.set_first_to(pick({1, 3, 5}));
    settings.set_spectator_delay(pick({0, 0, 0, 2500}));
    settings.set_win_by(pick({1, 1, 2}));
    if (dice_.one_in(5)) {
      settings.set_winner_stays(true);
      settings.set_seats(dice_.between(2, 4));
    }
    dice_.one_in(3) ? choose_brisk_versus(*settings.mutable_rules()) : choose_any_rules(settings);
    host_->session().request(join);
    world_.run(100ms);
    for (int count = pick({2, 2, 2, 2, 3, 3, 4, 6}); count > 0; --count) {
      invite();
    }
    if (dice_.one_in(6)) {
      host_->ask("{'addBot': {'piecesPerSecond': 3}}");
    }
  }

  void choose_brisk_versus(pb::Rules& rules) {
    rules.set_attack_percent(400);
    rules.set_starting_garbage(pick({10, 12, 14, 14}));
    rules.set_start_level(pick({1, 1, 8, 13, 16}));
    rules.set_clear_time(pick({0, 0, 0, 100}));
    rules.set_garbage_delay(pick({500, 500, 0}));
  }

  /// But for a short time limit, which keeps the run short.
  void choose_any_rules(pb::RoomSettings& settings) {
    Rules rules = random_rules(dice_);
    const Millis limit = dice_.one_in(5) ? dice_.time(10s, 40s) : dice_.time(3s, 10s);
    rules.time_goal = std::min(rules.time_goal.value_or(1min), limit);
    *settings.mutable_rules() = to_wire(rules);
    if (const SharedStart start = random_start(dice_)) {
      *settings.mutable_start() = to_wire(*start);
    }
    if (!has_attacks(rules)) {
      settings.set_race(true);
      settings.set_teams(0);
    }
    ++report_.counts[settings.race() ? "races with random rules" : "rooms with random rules"];
  }

  int pick(std::initializer_list<int> choices) {
    return std::data(choices)[dice_.between(0, static_cast<int>(choices.size()) - 1)];
  }

  Guest& admit(const client::SessionOptions& options, Behaviour behaviour, const Route& route) {
    Guest& guest = guests_.emplace_back(Guest{&world_.add<RealClient>(options, route), behaviour});
    guest.client->listener = [this, &guest](const client::Notice& notice) { hear(guest, notice); };
    return guest;
  }

  void invite() {
    const auto behaviour = static_cast<Behaviour>(pick({0, 0, 0, 1, 1, 2}));
    const Millis delay = dice_.time(0ms, 200ms);
    const Route route{.delay = delay,
                      .jitter = dice_.time(0ms, std::min(delay, 40ms)),
                      .address =
                          fmt::format("10.0.0.{}", dice_.one_in(2) ? 1 : guests_.size() + 1)};
    client::SessionOptions options =
        bot(fmt::format("guest {}", guests_.size()), pick({2, 4, 6, 9}));
    const bool mashes = dice_.one_in(5);
    if (mashes) {
      options.controls = {.handling = {.das = dice_.time(0ms, 150ms),
                                       .arr = dice_.time(0ms, 1ms),
                                       .soft_drop = 0ms,
                                       .das_cut = pick({0, 0, 17, 100}) * 1ms,
                                       .keep_charge = dice_.one_in(3),
                                       .soft_drop_guard = dice_.one_in(3)}};
    }
    Guest& guest = admit(options, behaviour, route);
    guest.mashes = mashes;
    guest.client->drift = dice_.between(-10'000, 10'000);
    if (behaviour == Behaviour::cheat) {
      const std::array cheats{scale_time(130), scale_time(60), shed_garbage(), forge_inputs(dice_),
                              fake_lag(2s)};
      guest.client->tamper = cheats[dice_.between(0, cheats.size() - 1)];
      ++report_.counts["cheats"];
    }
    if (dice_.one_in(2)) {
      guest.client->ask(fmt::format("{{'claim': {{'name': '{}'}}}}", options.name));
    }
    join(guest);
  }

  void join(Guest& guest) {
    guest.client->ask(fmt::format("{{'join': {{'room': '{}'}}}}", simulated_room));
    ++report_.counts["joins"];
  }

  /// The program starts again with the name's secret, and no resume token.
  void restart(const Guest& crashed) {
    client::SessionOptions options = bot(fmt::format("guest {}", guests_.size()), pick({2, 4, 6}));
    options.secret_for = [secret = crashed.client->session().secret()](auto) { return secret; };
    const Route route{.delay = dice_.time(0ms, 200ms), .address = crashed.client->route.address};
    Guest& guest = admit(options, Behaviour::steady, route);
    guest.excused_until = world_.now() + 5s;
    join(guest);
  }

  /// Called every 50 ms.
  void random_events() {
    for (std::size_t index = 0, count = guests_.size(); index < count; ++index) {
      Guest& guest = guests_[index];
      if (guest.restart_at && world_.now() >= *guest.restart_at) {
        guest.restart_at.reset();
        restart(guest);
      }
      if (guest.client != host_ && !guest.client->has_quit()) {
        act(guest);
        if (guest.behaviour == Behaviour::unlucky && dice_.one_in(120)) {
          disturb(world_, *guest.client, report_);
        }
      }
    }
    // Two stalls in a row would be a silence after which any client rightly reconnects.
    if (dice_.one_in(1500) && world_.now() >= next_stall_from_) {
      world_.stall_server(dice_.time(100ms, 3s));
      next_stall_from_ = world_.now() + 5s;
      ++report_.counts["server stalls"];
    }
    if (world_.now() >= next_stall_from_) {
      referee_->act();
    }
    if (dice_.one_in(120) && (world_.match(simulated_room) == nullptr || dice_.one_in(12))) {
      invite();
    }
  }

  void act(Guest& guest) {
    RealClient& client = *guest.client;
    if (guest.mashes && world_.now() >= client.frozen_until && dice_.one_in(2)) {
      client.command(dice_.action());
    }
    if (dice_.one_in(2500)) {
      client.quit();
      ++report_.counts["leaves"];
    } else if (!client.session().secret().empty() && dice_.one_in(500)) {
      client.crash();
      guest.restart_at = world_.now() + dice_.time(500ms, dice_.one_in(5) ? 30s : 3s);
      ++report_.counts["crashes"];
    } else if (client.session().account().claimed() && dice_.one_in(200)) {
      client.ask(fmt::format("{{'rename': {{'name': '{} v{}'}}}}",
                             person_called(client.session().account().name()), world_.now() / 1s));
    } else if (dice_.one_in(200)) {
      client.ask(fmt::format("{{'setTeam': {{'team': {}}}}}", dice_.between(1, 2)));
    } else if (dice_.one_in(600) && !client.session().room()) {
      join(guest); // Someone who was banned tries again.
    } else if (dice_.one_in(2500)) {
      client.ask("{'stand': {}}");
    } else if (dice_.one_in(150)) {
      const std::array requests{
          std::string{"{'sit': {}}"},
          fmt::format("{{'setTargeting': {{'targeting': {}}}}}", dice_.between(1, 4)),
          fmt::format("{{'follow': {{'playerId': {}}}}}", dice_.between(0, 8))};
      client.ask(requests[dice_.between(0, requests.size() - 1)]);
    }
  }

  void hear(Guest& guest, const client::Notice& notice) {
    const client::Session& session = guest.client->session();
    const std::string& name = session.welcome().name();
    std::visit(
        Overloaded{[&](const pb::RoundEnded& result) {
                     const Finished& round = world_.finished().at(result.round() - 1);
                     if (const Finding finding = audit_client(session, result, round)) {
                       fail(fmt::format("{}, round {}: {}", name, result.round(), *finding));
                     }
                     if (!guest.told.insert(result.round()).second &&
                         guest.behaviour == Behaviour::steady) {
                       fail(fmt::format("{} was told round {} twice", name, result.round()));
                     }
                     if (guest.client == host_) {
                       referee_->hear(result);
                     }
                     ++report_.counts["results checked at clients"];
                   },
                   [&](const pb::Account& account) {
                     report_.counts["renames and sign-ins"] += account.secret().empty() ? 1 : 0;
                   },
                   [&](const pb::Chat& line) {
                     if (guest.client == host_ &&
                         line.text().find("new series") != std::string::npos) {
                       ++report_.counts["series restarted for new sides"];
                     }
                   },
                   [&](const pb::Left&) { guest.owed.clear(); },
                   [&](client::Corrected corrected) {
                     const bool excused = corrected.reason == pb::SYNC_REASON_OVERDUE_GARBAGE &&
                                          world_.now() < guest.excused_until;
                     if (guest.behaviour == Behaviour::steady && !excused) {
                       fail(fmt::format("{} is honest and on a working link, and was corrected: {}",
                                        name, pb::SyncReason_Name(corrected.reason)));
                     }
                     ++report_.counts["corrections"];
                   },
                   [&](const client::BoardEvent& event) {
                     if (guest.behaviour == Behaviour::steady && event.player == session.id() &&
                         session.round() != nullptr) {
                       guest.owed.insert(session.round()->number());
                     }
                   },
                   [&](const pb::Error& error) {
                     if (guest.behaviour == Behaviour::steady && error.request() == "inputs") {
                       fail(fmt::format("{}'s inputs were refused: {}", name, error.message()));
                     }
                   },
                   [](const auto&) {}},
        notice);
  }

  void audit_new_rounds() {
    for (; audited_ < world_.finished().size(); ++audited_) {
      const Finished& round = world_.finished()[audited_];
      if (round.result.round() != audited_ + 1) {
        fail(fmt::format("result {} is of round {}", audited_ + 1, round.result.round()));
      } else if (const Finding finding = audit_round(round)) {
        fail(fmt::format("round {}: {}", round.result.round(), *finding));
      }
      if (const Finding finding = referee_->audit(round.result)) {
        fail(fmt::format("round {}: {}", round.result.round(), *finding));
      }
      if (!round.result.aborted()) {
        if (const Finding finding = audit_replay(round.match)) {
          fail(fmt::format("round {}: {}", round.result.round(), *finding));
        }
        ++report_.counts["replays verified"];
      }
      decided_ += round.result.aborted() ? 0 : 1;
      for (const Board& board : round.match.boards()) {
        report_.counts["attack rows sent"] += board.ledger.sent;
        report_.counts["attack rows cancelled"] += board.ledger.cancelled;
      }
    }
  }

  /// A client may begin to play while its request to stand is on its way. It is then no entrant.
  bool stood_up_in_time(const Guest& guest, std::uint32_t round) const {
    const auto& standings = world_.finished().at(round - 1).result.standings();
    return guest.client != host_ &&
           std::ranges::count(standings, to_wire(guest.client->session().id()),
                              &pb::Standing::player_id) == 0;
  }

  /// Lets the last result arrive, and checks that no working link missed one.
  void await_last_results() {
    const auto last = static_cast<std::uint32_t>(audited_);
    const auto is_told = [&](const Guest& guest) {
      return guest.client->has_quit() || std::ranges::all_of(guest.owed, [&](std::uint32_t round) {
               return round > last || guest.told.contains(round) || stood_up_in_time(guest, round);
             });
    };
    for (std::uint32_t round = 1; round <= last; ++round) {
      guests_.front().owed.insert(round);
    }
    if (!world_.run_until([&] { return std::ranges::all_of(guests_, is_told); }, 10s)) {
      const Guest& guest = *std::ranges::find_if_not(guests_, is_told);
      fail(fmt::format("{} is on a working link, played rounds {} and was told of {}",
                       guest.client->session().welcome().name(), fmt::join(guest.owed, " "),
                       fmt::join(guest.told, " ")));
    }
  }

  World world_;
  Dice& dice_ = world_.dice();
  std::deque<Guest> guests_;
  RealClient* host_ = nullptr;
  std::optional<Referee> referee_;
  std::size_t audited_ = 0;
  int decided_ = 0;
  Millis next_stall_from_{};
  SimulationReport report_;
};

} // namespace

SimulationReport simulate_room(std::uint64_t seed) {
  return Simulation{seed}.run();
}

} // namespace linefall::test
