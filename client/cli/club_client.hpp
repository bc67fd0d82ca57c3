// Asks a server things as its operator, or as a claimed name.
#pragma once

#include "transport/http_client.hpp"
#include "wire/protocol.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

namespace linefall::cli {

struct Credentials {
  Address server{.host = "127.0.0.1"};
  std::string server_password;
  std::string token; ///< The admin_token. With one, the rest is not used.
  /// Without one, that of `name` in the data folder, or else the game's latest.
  std::string secret;
  std::string name;
  std::filesystem::path data_dir;
};

/// One request on a connection of its own, waited for.
Result<pb::ClubAnswer> ask_server(const Credentials& who, const pb::ClubRequest& request);
/// Calls one of the server's HTTP routes. If it refuses, the problem has its reason.
Result<nlohmann::ordered_json> call_route(const Address& server, HttpCall call);

} // namespace linefall::cli
