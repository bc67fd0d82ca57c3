#include "api/all_nodes.hpp"

#include "api/local_commands.hpp"
#include "cluster/node.hpp"

namespace linefall::server {

void run_on_all_nodes(Lobby& lobby, Node* node, const std::string& command,
                      const std::string& argument, const Then<nlohmann::ordered_json>& then) {
  using Json = nlohmann::ordered_json;
  pb::Order order;
  order.set_command(command);
  order.set_argument(argument);
  const Json own = Json::parse(run_command_here(lobby, order));
  if (node == nullptr) {
    return then(Result<Json>(own));
  }
  node->order(order, [own, then](const Result<std::vector<std::string>>& replies) {
    if (!replies) {
      return then(Result<Json>(replies.problem()));
    }
    Json all = own;
    for (const std::string& reply : *replies) {
      const Json part = Json::parse(reply, nullptr, /*allow_exceptions=*/false);
      std::copy(part.begin(), part.end(), std::back_inserter(all));
    }
    then(Result<Json>(std::move(all)));
  });
}

} // namespace linefall::server
