#include "cli/club_client.hpp"

#include "session/network.hpp"
#include "storage/keyring.hpp"
#include "wire/secret.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::cli {
namespace {

Result<std::string> secret_of(const Credentials& who, std::string_view server_id) {
  if (!who.secret.empty()) {
    return who.secret;
  }
  const std::filesystem::path folder =
      who.data_dir.empty() ? standard_folders().data : who.data_dir;
  std::vector files{"secrets.txt"};
  if (!who.name.empty()) {
    files.push_back("bot-secrets.txt");
  }
  for (const char* file : files) {
    const auto kept = Keyring{folder / file}.secret_for(server_id, who.name);
    if (!kept) {
      return kept.problem();
    }
    if (const std::optional<std::string>& secret = *kept) {
      return *secret;
    }
  }
  return Problem{fmt::format("{} has no secret {}for that server. Give --token, --secret or --name",
                             folder.string(),
                             who.name.empty() ? "" : "of " + in_quotes(who.name) + " ")};
}

} // namespace

Result<pb::ClubAnswer> ask_server(const Credentials& who, const pb::ClubRequest& request) {
  client::Network network;
  client::Connection connection{network,
                                {.address = who.server,
                                 .name = "Viewer",
                                 .kind = pb::CLIENT_KIND_VIEWER,
                                 .server_password = who.server_password,
                                 .admin_token = who.token}};
  client::Session& session = connection.session();
  bool asked = false;
  while (session.status() == client::Status::connecting ||
         session.status() == client::Status::online) {
    session.update(client::steady_now());
    network.wait(20ms);
    if (session.status() == client::Status::online && !std::exchange(asked, true)) {
      if (!has_feature(session.welcome(), feature::club)) {
        return Problem{authority_of(who.server) + " is too old for that, or stores nothing"};
      }
      if (who.token.empty()) {
        const auto secret = secret_of(who, session.welcome().server_id());
        if (!secret) {
          return secret.problem();
        }
        session.sign_in(*secret);
      }
      session.ask_club(request);
    }
    for (const client::Notice& notice : session.take_notices()) {
      if (const auto* answer = std::get_if<pb::ClubAnswer>(&notice)) {
        return *answer;
      }
      if (const auto* error = std::get_if<pb::Error>(&notice)) {
        return Problem{authority_of(who.server) + " says: " + error->message()};
      }
    }
  }
  return Problem{
      session.status() == client::Status::failed
          ? session.failure()
          : "the server closed the connection before it answered. See whether that was done"};
}

Result<nlohmann::ordered_json> call_route(const Address& server, HttpCall call) {
  using Json = nlohmann::ordered_json;
  constexpr unsigned status_ok = 200;
  call.target = server.path + (server.path.ends_with('/') ? "" : "/") + call.target;
  const auto answer = call_http(server, call);
  if (!answer) {
    return Problem{"cannot reach " + authority_of(server) + ": " + answer.why() +
                   ". Check the address, and that linefall-server is running there"};
  }
  Json body = Json::parse(answer->body, nullptr, /*allow_exceptions=*/false);
  if (answer->status == status_ok && body.is_structured()) {
    return Result<Json>(std::move(body));
  }
  const bool explained = body.contains("error") && body["error"].is_string();
  return Problem{authority_of(server) + " says: " +
                 (explained ? body["error"].get<std::string>() : in_quotes(trimmed(answer->body)))};
}

} // namespace linefall::cli
