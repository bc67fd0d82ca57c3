#include "session/series_follower.hpp"
#include "simulation/audit.hpp"
#include "simulation/mishaps.hpp"
#include "simulation/stored_world.hpp"

#include <fmt/format.h>

namespace linefall::test {
namespace {

constexpr Millis turn = 250ms;
constexpr const char* organisers_token = "simulated";

struct Contestant {
  client::SessionOptions options;
  RealClient* client = nullptr;
  bool steady = false; ///< It has a working link, and stays to the end.
  client::SeriesFollower follower{1};
  std::optional<Millis> restart_at; ///< Of a program that has crashed.
};

class TournamentSimulation {
public:
  explicit TournamentSimulation(std::uint64_t seed) : world_{seed, organisers_token} {}

  SimulationReport run() {
    client::SessionOptions options = person("organiser");
    options.admin_token = organisers_token;
    organiser_ = &world_.add<RealClient>(options);
    organiser_->listener = [this](const client::Notice& notice) { hear_answer(notice); };
    create();
    enter_all();
    command("start");
    while (report_.failure.empty() && tournament_.state() != "finished") {
      if (world_.now() > 2h) {
        fail("the tournament does not end");
      }
      play_for(2s);
      if (corrects_ && world_.now() < 5min && dice_.one_in(8)) {
        correct();
      }
      tournament_ = ask("'get': '/api/tournaments/1'").tournament();
    }
    troubled_ = false;
    play_for(3s);
    audit_series();
    audit_places();
    ++report_.counts["tournaments"];
    report_.counts["seconds of play"] = world_.now() / 1s;
    return report_;
  }

private:
  void fail(const std::string& why) { report_.fail(world_.now(), why); }

  void hear_answer(const client::Notice& notice) {
    if (const auto* answer = std::get_if<pb::ClubAnswer>(&notice)) {
      answer_ = *answer;
    } else if (std::holds_alternative<pb::Error>(notice)) {
      answer_.emplace();
    }
  }

  /// The answer is empty if the request was refused.
  pb::ClubAnswer ask(const std::string& request) {
    answer_.reset();
    organiser_->session().ask_club(request_of("{'club': {" + request + "}}").club());
    for (const Millis end = world_.now() + 10s; !answer_ && world_.now() < end;) {
      play_for(turn);
    }
    if (!answer_) {
      fail("there was no answer to " + request);
    }
    return answer_.value_or(pb::ClubAnswer{});
  }

  bool command(const std::string& action, const std::string& more = "") {
    return ask(fmt::format("'tournament': {{'id': 1, 'action': '{}'{}}}", action, more)).id() != 0;
  }

  void create() {
    constexpr std::array formats{"single", "double", "round-robin", "swiss"};
    constexpr std::array rules{"'mode': 'versus', 'attackPercent': 400, 'startingGarbage': 14",
                               "'mode': 'league', 'attackPercent': 400, 'startingGarbage': 14",
                               "'mode': 'sprint', 'lineGoal': 6"};
    const char* format = formats[dice_.between(0, formats.size() - 1)];
    const int first_to = dice_.between(1, 2);
    ask(fmt::format("'createTournament': {{'name': 'Cup', 'format': '{}', 'firstTo': {}, "
                    "'noShowSeconds': 10, 'rules': {{{}}}}}",
                    format, first_to, rules[dice_.between(0, rules.size() - 1)]));
  }

  void enter_all() {
    for (int index = dice_.between(2, 7); index > 0; --index) {
      // With paces of their own, no two finish in the same millisecond again and again.
      Contestant& each = contestants_.emplace_back(
          Contestant{bot(fmt::format("entrant {}", index), 4 + 0.7 * index)});
      each.steady = !dice_.one_in(3);
      start(each, {.delay = dice_.time(40ms, 200ms),
                   .jitter = dice_.time(0ms, 40ms),
                   .address = fmt::format("10.0.1.{}", index)});
      each.client->ask(fmt::format("{{'claim': {{'name': '{}'}}}}", each.options.name));
    }
    play_for(4s);
    for (const Contestant& each : contestants_) {
      send(each, "enter");
    }
    play_for(2s);
    troubled_ = true;
  }

  static void send(const Contestant& from, const std::string& action) {
    from.client->session().ask_club(
        request_of("{'club': {'tournament': {'id': 1, 'action': '" + action + "'}}}").club());
  }

  void start(Contestant& contestant, const Route& route) {
    contestant.client = &world_.add<RealClient>(contestant.options, route);
    contestant.client->listener = [this, &contestant](const client::Notice& notice) {
      hear(contestant, notice);
    };
  }

  void play_for(Millis time) {
    for (const Millis end = world_.now() + time; world_.now() < end;) {
      for (Contestant& each : contestants_) {
        act(each);
      }
      world_.run_and_store(turn);
      audit_new_rounds();
    }
  }

  void act(Contestant& contestant) {
    RealClient& client = *contestant.client;
    if (contestant.restart_at && world_.now() >= *contestant.restart_at) {
      contestant.restart_at.reset();
      contestant.options.resume.secret = client.session().secret();
      return start(contestant, {.delay = client.route.delay, .address = client.route.address});
    }
    if (client.has_quit()) {
      return;
    }
    if (const auto join = contestant.follower.step(client.session(), client.now())) {
      pb::ClientMessage message;
      *message.mutable_join() = *join;
      client.session().request(message);
    }
    if (contestant.steady || !troubled_) {
      return;
    }
    if (dice_.one_in(60)) {
      disturb(world_, client, report_);
    } else if (dice_.one_in(150)) {
      client.crash();
      contestant.restart_at = world_.now() + dice_.time(500ms, dice_.one_in(3) ? 1min : 3s);
      ++report_.counts["crashes"];
    } else if (dice_.one_in(1500)) {
      send(contestant, "withdraw");
      ++report_.counts["withdrawals"];
    }
  }

  void correct() {
    constexpr std::array actions{"score", "award", "replay", "undo", "disqualify"};
    if (dice_.one_in(4) || tournament_.series().empty()) {
      command("pause");
      play_for(dice_.time(1s, 15s));
      command("resume");
      return;
    }
    const auto& series = tournament_.series(dice_.between(0, tournament_.series_size() - 1));
    const std::string more = fmt::format(", 'series': {}, 'wins': [1, 0], 'names': ['{}']",
                                         series.number(), series.players(dice_.between(0, 1)));
    report_.counts["results corrected"] +=
        command(actions[dice_.between(0, actions.size() - 1)], more) ? 1 : 0;
  }

  void hear(const Contestant& contestant, const client::Notice& notice) {
    const client::Session& session = contestant.client->session();
    if (contestant.steady && std::holds_alternative<client::Corrected>(notice)) {
      fail(contestant.options.name + " is on a working link, and was corrected");
    }
    const auto* told = std::get_if<pb::RoundEnded>(&notice);
    if (told == nullptr || !session.room() || !contestant.steady) {
      return;
    }
    const auto& rounds = world_.finished();
    const auto round = std::find_if(rounds.rbegin(), rounds.rend(), [&](const Finished& each) {
      return each.room == session.room()->name() && each.result.round() == told->round();
    });
    if (const Finding finding = round == rounds.rend() ? "it was told of a round that never was"
                                                       : audit_client(session, *told, *round)) {
      fail(contestant.options.name + ": " + *finding);
    }
    ++report_.counts["results checked at clients"];
  }

  void audit_new_rounds() {
    for (; audited_ < world_.finished().size(); ++audited_) {
      const Finished& round = world_.finished()[audited_];
      if (round.result.aborted()) {
        continue;
      }
      for (const Finding& finding : {audit_round(round), audit_replay(round.match)}) {
        if (finding) {
          fail(round.room + ": " + *finding);
        }
      }
      for (const pb::Standing& standing : round.result.standings()) {
        wins_[round.room][standing.name()] += standing.won() ? 1 : 0;
      }
      for (const char* count : {"rounds", "rounds of tournaments", "replays verified"}) {
        ++report_.counts[count];
      }
    }
  }

  bool is_steady(const std::string& name) const {
    return std::ranges::any_of(contestants_, [&](const Contestant& each) {
      return each.steady && each.options.name == name;
    });
  }

  void audit_series() {
    for (const pb::TournamentSeries& series : tournament_.series()) {
      ++report_.counts["series of tournaments: " + series.state()];
      for (int side = 0; side < 2 && !corrects_; ++side) {
        const std::string& name = series.players(side);
        const int won = wins_[fmt::format("cup-1-{}", series.number())][name];
        if (series.state() == "played" &&
            (series.wins(side) != won || (name == series.winner()) != (won == series.first_to()))) {
          fail(fmt::format("series {} gives {} {} wins for {} rounds, and {} is its winner",
                           series.number(), name, series.wins(side), won, series.winner()));
        }
        if (series.state() == "no-show" && name != series.winner() && is_steady(name)) {
          fail(fmt::format("{} was there, and lost series {} as a no-show", name, series.number()));
        }
      }
    }
  }

  void audit_places() {
    if (std::cmp_not_equal(tournament_.entrants_size(), contestants_.size())) {
      return fail("not all have been entered");
    }
    for (const Contestant& each : contestants_) {
      const auto entrant = std::ranges::find(tournament_.entrants(), each.options.name,
                                             &pb::TournamentEntrant::name);
      const auto& statuses = each.client->session().tournaments();
      if (each.steady && (!statuses.contains(1) || !statuses.at(1).done() ||
                          statuses.at(1).place() != entrant->place())) {
        fail(fmt::format("{} was not told of place {}", each.options.name, entrant->place()));
      }
    }
  }

  StoredWorld world_;
  Dice& dice_ = world_.dice();
  bool corrects_ = dice_.one_in(3); // The scores then need not be those of the rounds.
  bool troubled_ = false;
  RealClient* organiser_ = nullptr;
  std::optional<pb::ClubAnswer> answer_;
  std::deque<Contestant> contestants_;
  pb::Tournament tournament_; // As the organiser last read it.
  std::size_t audited_ = 0;
  std::map<std::string, std::map<std::string, int>> wins_; // By room, and then by name.
  SimulationReport report_;
};

} // namespace

SimulationReport simulate_tournament(std::uint64_t seed) {
  return TournamentSimulation{seed}.run();
}

} // namespace linefall::test
