// Has every node carry out an operator's command on its own players.
#pragma once

#include "interfaces/archive.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server {

class Lobby;
class Node;

/// `then` gets the nodes' replies as one array. `node` is null on a server of one machine.
void run_on_all_nodes(Lobby& lobby, Node* node, const std::string& command,
                      const std::string& argument, const Then<nlohmann::ordered_json>& then);

} // namespace linefall::server
