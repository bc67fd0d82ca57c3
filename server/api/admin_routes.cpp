#include "api/all_nodes.hpp"
#include "api/api.hpp"
#include "net/client_address.hpp"
#include "net/routes.hpp"
#include "store/accounts.hpp"
#include "store/reports.hpp"
#include "store/sanctions.hpp"
#include "store/store.hpp"
#include "store/tournaments.hpp"
#include "wire/text.hpp"

#include <nlohmann/json.hpp>

#include <numeric>

namespace linefall::server {
namespace {

using Json = nlohmann::ordered_json;
using Bans = std::vector<ServerBan>;

/// No name or address is longer.
constexpr std::size_t longest_who = 64;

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

/// One of the operator's commands, from its request to its reply. A callback takes a copy.
struct AdminCommand {
  Lobby& lobby;
  Store& store;
  Node* node;
  Request request;
  Respond respond;
  std::string who{printable(shortened(trimmed(request.text("who")), longest_who))};

  /// Has every node carry it out, and joins their replies.
  void everywhere(const std::string& command, const std::string& argument,
                  const std::function<void(Json)>& then) const {
    run_on_all_nodes(lobby, node, command, argument, [then, respond = respond](Result<Json> all) {
      all ? then(std::move(*all)) : respond(failure(status::unavailable, all.why()));
    });
  }

  void players() const {
    everywhere("players", {}, [respond = respond](Json list) {
      std::sort(list.begin(), list.end(),
                [](const Json& a, const Json& b) { return a["name"] < b["name"]; });
      respond(json_reply(list.dump()));
    });
  }

  void bans() const {
    Bans lasting = lobby.bans();
    std::erase_if(lasting,
                  [&](const ServerBan& ban) { return !ban.lasts_at(lobby.services().date()); });
    respond(bans_reply(lasting));
  }

  /// `then` gets the player who is called that, or null. Guests on two nodes may have one name.
  void find_player(const std::function<void(const Json&)>& then) const {
    if (who.empty()) { // The nodes would answer with all their players.
      return then(Json{});
    }
    everywhere("players", who, [*this, then](Json found) {
      const auto someone_else = [&](const Json& each) {
        return each["address"] != found[0]["address"] && !each["claimed"].get<bool>();
      };
      if (std::any_of(found.begin(), found.end(), someone_else)) {
        return respond(
            failure(status::bad_request, "several guests are called " + in_quotes(who) +
                                             "; find the one in the list, and ban the address"));
      }
      then(found.empty() ? Json{} : found[0]);
    });
  }

  void kick() const {
    find_player([*this](const Json& player) {
      if (player.is_null()) {
        return respond(failure(status::not_found, "nobody here is called " + in_quotes(who)));
      }
      everywhere("kick", who,
                 [respond = respond, name = player["name"].get<std::string>()](const Json&) {
                   respond(json_reply(Json{{"name", name}}.dump()));
                 });
    });
  }

  /// `change` returns the bans that it made or lifted; if there are none, `missing` says why.
  void change_bans(const std::string& action, const Query<Bans>& change,
                   const std::string& missing) const {
    using Change = std::pair<Bans, Bans>; // Those, and all that there now are.
    const auto query = [action, change, who = who,
                        date = lobby.services().date()](Database& database) {
      Bans changed = change(database);
      if (!changed.empty()) {
        reports::log(database, {.action = action, .subject = who}, date);
      }
      return Change{std::move(changed), sanctions::list(database, sanctions::Kind::ban)};
    };
    store.write<Change>(query, [*this, missing](const Result<Change>& done) {
      if (!done) {
        return respond(database_failure(done.why()));
      }
      lobby.set_bans(done->second);
      respond(done->first.empty() ? failure(status::not_found, missing) : bans_reply(done->first));
    });
  }

  void record(ServerBan wanted) const {
    const auto add = [wanted = std::move(wanted),
                      date = lobby.services().date()](Database& database) mutable {
      wanted.account = accounts::owner_of(database, wanted.name);
      if (!wanted.account && wanted.address.empty()) {
        return Bans{};
      }
      sanctions::add(database, sanctions::Kind::ban, wanted);
      if (wanted.account) {
        tournaments::withdraw_banned(database, *wanted.account, wanted.ends, date);
      }
      return Bans{wanted};
    };
    change_bans("ban", add, in_quotes(who) + " is no player here, no claimed name and no address");
  }

  /// A claimed name is banned at any address. A guest has only an address to be known by.
  void ban() const {
    if (const std::string address = address_named(who); !address.empty()) {
      return record({.address = address});
    }
    find_player([*this](const Json& player) {
      const bool guest = !player.is_null() && !player["claimed"].get<bool>();
      record({.name = player.is_null() ? who : player["name"].get<std::string>(),
              .address = guest ? player["address"].get<std::string>() : ""});
    });
  }

  void unban() const {
    const auto lift = [who = who](Database& database) {
      return sanctions::lift(database, sanctions::Kind::ban, who, address_named(who));
    };
    change_bans("unban", lift, "there is no ban on " + in_quotes(who));
  }

  void announce() const {
    const std::string text{trimmed(request.text("text"))};
    if (const auto problem = check_text(text, chat_limit)) {
      return respond(failure(status::bad_request, problem->why));
    }
    everywhere("announce", text, [respond = respond](const Json& counts) {
      const auto told = counts.get<std::vector<int>>();
      respond(json_reply(Json{{"told", std::reduce(told.begin(), told.end())}}.dump()));
    });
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

Route admin_routes(Lobby& lobby, Store& store, Node* node, std::string token) {
  return [&lobby, &store, node, token = std::move(token)](const Request& request,
                                                          const Respond& respond) {
    const auto name = request.after("/admin/");
    if (!name) {
      return false;
    }
    if (token.empty()) {
      respond(failure(status::forbidden,
                      "the operator's commands are off until the server has an admin_token"));
    } else if (const auto refusal = check_bearer(lobby, request, token, token_refusals("/admin"))) {
      respond(*refusal);
    } else {
      carry_out({lobby, store, node, request, respond}, *name);
    }
    return true;
  };
}

} // namespace linefall::server
