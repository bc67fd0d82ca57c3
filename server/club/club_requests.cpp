#include "club/club_requests.hpp"

#include "api/all_nodes.hpp"
#include "api/lookups.hpp"
#include "club/moderator_commands.hpp"
#include "club/player_reports.hpp"
#include "club/tournament_commands.hpp"
#include "players/sanctions.hpp"
#include "wire/json.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr int most_open_requests = 8;

/// On the database's thread.
ClubReply run_lookup(Database& database, const Lookup& lookup, std::size_t largest) {
  history::Answer found = lookup.query(database);
  if (!found) {
    return invalid(lookup.missing);
  }
  pb::ClubAnswer answer;
  if (found->size() > largest) {
    return Refusal{pb::ERROR_CODE_TOO_LARGE, sentence("too_large_to_send")};
  }
  if (lookup.field == "replay") {
    answer.set_replay(std::move(*found));
  } else if (const auto problem =
                 from_json(answer, fmt::format(R"({{"{}":{}}})", lookup.field, *found),
                           UnknownFields::ignored, max_nesting)) {
    throw std::logic_error{problem->why};
  }
  return answer;
}

Packet packet_of(pb::ClubAnswer answer, std::uint32_t id) {
  answer.set_id(id);
  pb::ServerMessage message;
  *message.mutable_club_answer() = std::move(answer);
  return Packet{message};
}

/// `rooms` has the settings of the open room of that name, as JSON text, if a node has one.
pb::ModerationCommand with_settings_in(const nlohmann::ordered_json& rooms,
                                       pb::ModerationCommand request) {
  for (const auto& each : rooms) {
    if (pb::RoomSettings settings;
        each.is_string() &&
        !from_json(settings, each.get<std::string>(), UnknownFields::ignored, max_nesting)) {
      *request.mutable_settings() = std::move(settings);
    }
  }
  return request;
}

std::vector<Visitor> visitors_in(const nlohmann::ordered_json& players) {
  std::vector<Visitor> visitors;
  for (const auto& each : players) {
    visitors.push_back({each.value("name", ""), each.value("address", ""),
                        each.value("claimed", false),
                        each["room"].is_string() ? each["room"].get<std::string>() : ""});
  }
  return visitors;
}

} // namespace

std::optional<Refusal> ClubRequests::serve(Player& player, const pb::ClubRequest& request) {
  if (player.club_requests >= most_open_requests) {
    return Refusal{pb::ERROR_CODE_TOO_FAST, sentence("requests_waiting")};
  }
  if (auto refusal =
          lobby_.quotas().spend(LimitedAction::request, player.address, lobby_.services().now)) {
    return refusal;
  }
  const Answer answer = answer_to(player, request.id());
  if (request.has_get()) {
    look_up(player, request, answer);
  } else if (request.has_report()) {
    report(player, request.report(), answer);
  } else if (request.has_moderate()) {
    pass_to_moderation(player, request.moderate(), answer);
  } else if (request.has_tournament()) {
    runner_for(player, answer)([asked = request.tournament()](const Command& command) {
      return command_tournament(command, asked);
    });
  } else if (!request.has_create_tournament()) {
    answer(unknown_request());
  } else if (auto muted = check_mutes(lobby_.services(), player)) {
    answer(*muted); // Everyone would read its name.
  } else {
    runner_for(player, answer)(
        [spec = request.create_tournament(), creators = lobby_.services().club_settings.creators](
            const Command& command) { return create_tournament(command, spec, creators); });
  }
  return std::nullopt;
}

ClubRequests::Answer ClubRequests::answer_to(Player& player, std::uint32_t id) {
  ++player.club_requests;
  return [this, token = player.token, id, payer = lobby_.services().payer](Outcome outcome) {
    const ChargedWork charged{lobby_.services(), payer};
    Player* asker = lobby_.players().with_token(token);
    if (asker == nullptr) {
      return;
    }
    --asker->club_requests;
    auto* reply = std::get_if<ClubReply>(&outcome);
    if (reply == nullptr) {
      asker->send(std::get<Packet>(outcome));
    } else if (auto* answer = std::get_if<pb::ClubAnswer>(reply)) {
      finish_(*asker, *answer);
      asker->send(packet_of(std::move(*answer), id));
    } else if (asker->connection != nullptr) {
      asker->connection->refuse(std::get<Refusal>(*reply), "club", id);
    }
  };
}

std::function<void(ClubRequests::Run)> ClubRequests::runner_for(const Player& player,
                                                                Answer answer) {
  return [this, by_operator = player.is_operator, account = player.account,
          answer = std::move(answer)](Run run) {
    store_.write<ClubReply>(
        [by_operator, account, date = lobby_.services().date(),
         run = std::move(run)](Database& database) {
          return run(begin_command(database, date, by_operator, account));
        },
        [this, answer](const Result<ClubReply>& reply) {
          if (!reply || std::holds_alternative<Refusal>(*reply)) {
            return answer(reply ? *reply : database_down());
          }
          catch_up_([answer, done = *reply] { answer(done); });
        },
        lobby_.services().asker());
  };
}

void ClubRequests::look_up(Player& player, const pb::ClubRequest& request, const Answer& answer) {
  const std::string& target = request.get();
  const auto plan = plan_lookup(make_request("GET", target, {}), lobby_.services());
  if (const auto* reply = plan ? std::get_if<Reply>(&*plan) : nullptr) {
    return answer(invalid({nlohmann::json::parse(reply->body).value("error", "")}));
  }
  if (!plan || std::get<Lookup>(*plan).field.empty()) {
    return answer(invalid({"a ClubRequest cannot get " + in_quotes(target)}));
  }
  const Lookup& lookup = std::get<Lookup>(*plan);
  if (lookup.field == "replay") {
    return fetch_replay(player, lookup, request.id(), answer);
  }
  store_.read<ClubReply>(
      [lookup, largest = largest_answer()](Database& database) {
        return run_lookup(database, lookup, largest);
      },
      [answer](Result<ClubReply> reply) { answer(reply ? std::move(*reply) : database_down()); },
      lobby_.services().asker());
}

/// The cost is known only with the answer, so a player may wait for only one at a time.
void ClubRequests::fetch_replay(Player& player, const Lookup& lookup, std::uint32_t id,
                                const Answer& answer) {
  if (std::exchange(player.awaits_replay, true)) {
    return answer(Refusal{pb::ERROR_CODE_TOO_FAST, sentence("requests_waiting")});
  }
  const Encoding encoding =
      player.connection != nullptr ? player.connection->encoding() : Encoding::binary;
  store_.read<Outcome>(
      [lookup, largest = largest_answer(), encoding, id](Database& database) -> Outcome {
        ClubReply reply = run_lookup(database, lookup, largest);
        auto* found = std::get_if<pb::ClubAnswer>(&reply);
        if (found == nullptr) {
          return reply;
        }
        Packet packet = packet_of(std::move(*found), id);
        (void)packet.bytes(encoding); // The packet keeps them.
        return packet;
      },
      [this, token = player.token, answer](Result<Outcome> outcome) {
        if (Player* asker = lobby_.players().with_token(token)) {
          asker->awaits_replay = false;
        }
        answer(outcome ? std::move(*outcome) : Outcome{database_down()});
      },
      lobby_.services().asker());
}

void ClubRequests::report(const Player& player, const pb::Report& request, const Answer& answer) {
  const auto prepared = prepare_report(lobby_.players(), player, request);
  if (!prepared) {
    return answer(invalid(prepared.problem()));
  }
  if (auto refusal =
          lobby_.quotas().spend(LimitedAction::report, player.address, lobby_.services().now)) {
    return answer(*refusal);
  }
  runner_for(player, answer)(
      [made = *prepared](const Command& command) { return file_report(command, made); });
}

void ClubRequests::pass_to_moderation(const Player& player, const pb::ModerationCommand& request,
                                      const Answer& answer) {
  // The transaction checks again. This spares the other nodes the question of who is there.
  if (!player.is_operator && (!player.account || player.account->role != AccountRole::moderator)) {
    return answer(not_a_moderator());
  }
  const bool warns = request.action() == "role" && request.text() != "none" &&
                     lobby_.services().host_names.empty();
  const Answer with_warning = [answer, warns](Outcome reply) {
    if (auto* done = std::get_if<pb::ClubAnswer>(&std::get<ClubReply>(reply));
        done != nullptr && warns) {
      done->set_done(fmt::format("{}. Note that {}", done->done(), roles_need_host_names));
    }
    answer(std::move(reply));
  };
  const auto run_with = [run = runner_for(player, with_warning)](pb::ModerationCommand whole,
                                                                 std::vector<Visitor> visitors) {
    run([whole = std::move(whole), visitors = std::move(visitors)](const Command& command) {
      return moderate(command, whole, visitors);
    });
  };
  const bool needs_room = request.action() == "make_standing" && !request.has_settings();
  if (!needs_room && !needs_visitors(request)) {
    return run_with(request, {});
  }
  run_on_all_nodes(
      lobby_, node_, needs_room ? "room_settings" : "players",
      std::string{needs_room ? trimmed(request.subject()) : ""},
      [run_with, answer, request, needs_room](const Result<nlohmann::ordered_json>& found) {
        if (!found) {
          answer(Refusal{pb::ERROR_CODE_UNAVAILABLE, found.why()});
        } else if (needs_room) {
          run_with(with_settings_in(*found, request), {});
        } else {
          run_with(request, visitors_in(*found));
        }
      });
}

} // namespace linefall::server
