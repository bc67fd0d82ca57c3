#include "cluster/nodes.hpp"
#include "support/source_file.hpp"

#include <fmt/core.h>

namespace linefall::test {

Guest& Guest::ask(const std::string& json) {
  session().request(request_of(json));
  return *this;
}

void Guest::step() {
  if (drops && playing()) {
    session().command(Action::hard_drop, client::steady_now());
  }
  session().update(client::steady_now());
  std::ranges::move(session().take_notices(), std::back_inserter(notices_));
}

bool Guest::was_told(const std::string& words) const {
  return std::ranges::any_of(heard<pb::Chat>(), [&](const pb::Chat& line) {
    return line.from_server() && line.text().find(words) != std::string::npos;
  });
}

bool Guest::playing() const {
  const client::Round* round = session().round();
  return round != nullptr && !round->result() && round->own_game() != nullptr &&
         round->own_game()->phase() == Phase::playing;
}

std::string Guest::node() const {
  const std::string& token = session().welcome().resume_token();
  return token.substr(0, token.find('.'));
}

Nodes::Nodes(std::array<int, 3> space) : space_{space} {
  Arguments environment{"LINEFALL_FRONT=" + ports_[0].address()};
  for (int number = 1; number <= 3; ++number) {
    start_node(number);
    environment.push_back(fmt::format("LINEFALL_NODE_{}={}", number, ports_[number].address()));
  }
  const std::string configuration = source_file("deploy/haproxy.cfg");
  proxy_.emplace(Arguments{"/usr/sbin/haproxy", "-db", "-n", "200", "-f", configuration},
                 environment);
  await([&] {
    try {
      return response(front_door, "/healthz").ends_with("ok\n");
    } catch (const std::system_error&) {
      return proxy_->running() ? false : throw std::runtime_error{proxy_->err()};
    }
  });
}

void Nodes::start_node(int number) {
  nodes_.at(number - 1)
      .emplace(Arguments{"--listen", ports_[number].address(), "--database", postgres.url(),
                         "--node-url", door(number), "--trusted-proxies", "127.0.0.1",
                         "--admin-token", "x", "--max-connections",
                         std::to_string(space_.at(number - 1))});
}

int Nodes::node_of(const Guest& guest) {
  return database_.run("SELECT url FROM nodes WHERE id = $1", {guest.node()})
             .at(0)
             .text("url")
             .back() -
         '0';
}

std::string Nodes::door(int number) const {
  return "ws://" + ports_[0].address() +
         (number == front_door ? "" : fmt::format("/node/{}", number));
}

Guest& Nodes::guest(const std::string& name, int number, pb::ClientKind kind) {
  Guest& added = guests_.emplace_back(
      network_,
      client::SessionOptions{.address = *parse_address(door(number)), .name = name, .kind = kind});
  await([&] { return added.session().status() == client::Status::online; });
  return added;
}

Guest& Nodes::owner(const std::string& name, int number) {
  Guest& added = guest(name, number).ask("{'claim': {'name': '" + name + "'}}");
  await([&] { return added.session().account().claimed(); });
  return added;
}

Guest& Nodes::member(const std::string& name, int number, const std::string& room,
                     const std::string& more) {
  Guest& added = guest(name, number).ask("{'join': {'room': '" + room + "'" + more + "}}");
  await([&] { return added.company() > 0; });
  return added;
}

void Nodes::await(const std::function<bool()>& condition) {
  const bool came = eventually([&] {
    network_.poll();
    std::ranges::for_each(guests_, &Guest::step);
    return condition();
  });
  if (came) {
    return;
  }
  std::string story = "patience ran out\n";
  for (const Guest& each : guests_) {
    story += each.session().welcome().name() + ": " + each.session().failure();
    for (const pb::Error& error : each.heard<pb::Error>()) {
      story += " " + error.ShortDebugString();
    }
    story += "\n";
  }
  for (auto& each : nodes_) {
    story += each->process().err();
  }
  throw std::runtime_error{story};
}

void Nodes::await_play(std::initializer_list<Guest*> guests) {
  for (Guest* each : guests) {
    each->ask("{'setReady': {'ready': true}}");
  }
  await([&] { return std::ranges::all_of(guests, &Guest::playing); });
}

std::string Nodes::response(int number, const std::string& target) const {
  return http_get(ports_[number].number(), target);
}

nlohmann::json Nodes::get(int number, const std::string& target) {
  const std::string whole = response(number, target);
  return nlohmann::json::parse(whole.substr(whole.find("\r\n\r\n")));
}

std::int64_t Nodes::count(const std::string& rows) {
  return database_.run("SELECT count(*) AS count FROM " + rows).at(0).whole("count");
}

Process& Nodes::start(const std::string& name, Arguments arguments) {
  arguments.insert(arguments.begin(), program(name));
  return processes_.emplace_back(arguments);
}

Process& Nodes::run(const std::string& name, Arguments arguments) {
  Process& process = start(name, std::move(arguments));
  await([&] { return !process.running(); });
  return process;
}

} // namespace linefall::test
