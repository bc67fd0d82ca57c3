#include "api/api.hpp"
#include "net/origin.hpp"
#include "net/routes.hpp"
#include "store/people.hpp"
#include "store/store.hpp"
#include "wire/text.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server {
namespace {

using Json = nlohmann::ordered_json;
using Bans = std::vector<ServerBan>;

Json text_or_null(const std::string& text) {
  return text.empty() ? Json{} : Json(text);
}

Reply bans_reply(const Bans& bans) {
  Json list = Json::array();
  for (const ServerBan& ban : bans) {
    list.push_back({{"name", text_or_null(ban.name)},
                    {"address", text_or_null(ban.address)},
                    {"claimed", ban.account.has_value()}});
  }
  return json_reply(list.dump());
}

Reply database_failure(const std::string& why) {
  return failure(status::unavailable, "the database cannot do that: " + why);
}

/// The name that limits and bans give to what the host has typed, if that is an address.
std::string address_named(std::string_view text) {
  const auto address =
      parse_ip(text.substr(0, text.ends_with("/64") ? text.size() - 3 : text.size()));
  return address ? name_of(*address) : "";
}

/// One of the host's commands, from its request to its reply.
struct AdminCommand {
  Lobby& lobby;
  Store& store;
  const Request& request;
  const Respond& respond;
  std::string who{trimmed(request.text("who"))};

  void players() const {
    Json list = Json::array();
    for (const auto& [token, player] : lobby.players()) {
      list.push_back(
          {{"name", player.name},
           {"address", player.address},
           {"claimed", player.account.has_value()},
           {"bot", player.is_bot()},
           {"away", player.connection == nullptr},
           {"room", player.room != nullptr ? Json(player.room->summary().name()) : Json{}}});
    }
    std::sort(list.begin(), list.end(),
              [](const Json& a, const Json& b) { return a["name"] < b["name"]; });
    respond(json_reply(list.dump()));
  }

  void bans() const { respond(bans_reply(lobby.bans())); }

  void kick() const {
    const Player* player = lobby.players().with_name(who);
    if (player == nullptr) {
      return respond(failure(status::not_found, "nobody here is called " + in_quotes(who)));
    }
    const Json kicked{{"name", player->name}};
    lobby.expel([player](const Player& each) { return &each == player; },
                "the server's host has removed you");
    respond(json_reply(kicked.dump()));
  }

  /// A claimed name is banned at any address. A guest has only an address to be known by.
  void ban() const {
    ServerBan wanted{.address = address_named(who)};
    if (const Player* player = wanted.address.empty() ? lobby.players().with_name(who) : nullptr) {
      wanted = {.name = player->name, .address = player->account ? "" : player->address};
    } else if (wanted.address.empty()) {
      wanted.name = who;
    }
    const auto record = [wanted](Database& database) mutable {
      wanted.account = people::owner_of(database, wanted.name);
      if (!wanted.account && wanted.address.empty()) {
        return std::optional<ServerBan>{};
      }
      people::add_ban(database, wanted);
      return std::optional{wanted};
    };
    store.write<std::optional<ServerBan>>(record, [&lobby = lobby, respond = respond,
                                                   who = who](const auto& ban) {
      if (!ban || !*ban) {
        return respond(
            !ban ? database_failure(ban.why())
                 : failure(status::not_found,
                           in_quotes(who) + " is no player here, no claimed name and no address"));
      }
      lobby.ban(**ban);
      respond(bans_reply({**ban}));
    });
  }

  void unban() const {
    Bans lifted;
    std::ranges::copy_if(lobby.bans(), std::back_inserter(lifted), [&](const ServerBan& ban) {
      return (!ban.name.empty() && case_folded(ban.name) == case_folded(who)) ||
             (!ban.address.empty() && ban.address == address_named(who));
    });
    if (lifted.empty()) {
      return respond(failure(status::not_found, "there is no ban on " + in_quotes(who)));
    }
    const auto forget = [lifted](Database& database) {
      for (const ServerBan& ban : lifted) {
        people::lift_ban(database, ban);
      }
      return lifted;
    };
    store.write<Bans>(forget, [&lobby = lobby, respond = respond](const Result<Bans>& gone) {
      if (!gone) {
        return respond(database_failure(gone.why()));
      }
      for (const ServerBan& ban : *gone) {
        lobby.unban(ban);
      }
      respond(bans_reply(*gone));
    });
  }

  void announce() const {
    const std::string text{trimmed(request.text("text"))};
    if (const auto problem = check_text(text, chat_limit)) {
      return respond(failure(status::bad_request, problem->why));
    }
    lobby.announce(text);
    respond(json_reply(Json{{"players", std::ranges::distance(lobby.players())}}.dump()));
  }

  void backup() const {
    store.back_up([respond = respond](const Result<std::string>& file) {
      respond(file ? json_reply("{\"file\":" + json_quoted(*file) + "}")
                   : database_failure(file.why()));
    });
  }
};

void carry_out(const AdminCommand& command, const std::string& name) {
  const std::map<std::string, void (AdminCommand::*)() const> known{
      {"GET players", &AdminCommand::players}, {"GET bans", &AdminCommand::bans},
      {"POST kick", &AdminCommand::kick},      {"POST ban", &AdminCommand::ban},
      {"POST unban", &AdminCommand::unban},    {"POST announce", &AdminCommand::announce},
      {"POST backup", &AdminCommand::backup}};
  const std::string wanted = command.request.method + " " + name;
  const auto found = known.find(wanted);
  if (found == known.end()) {
    return command.respond(failure(status::not_found, "there is no command " + in_quotes(wanted)));
  }
  command.lobby.services().log(
      Severity::info, "host's command",
      {{"command", name}, {"who", command.who}, {"address", command.request.address}});
  (command.*found->second)();
}

} // namespace

Route admin_routes(Lobby& lobby, Store& store, std::string secret) {
  return
      [&lobby, &store, secret = std::move(secret)](const Request& request, const Respond& respond) {
        const auto name = request.after("/admin/");
        if (!name) {
          return false;
        }
        if (secret.empty()) {
          respond(failure(status::forbidden,
                          "the host's commands are off until the server has an admin_secret"));
        } else if (const auto refusal = check_bearer(lobby, request, secret, "/admin")) {
          respond(*refusal);
        } else {
          carry_out({lobby, store, request, respond}, *name);
        }
        return true;
      };
}

} // namespace linefall::server
