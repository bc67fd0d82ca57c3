#include "daemon/run_server.hpp"

#include "api/api.hpp"
#include "api/local_commands.hpp"
#include "cluster/node.hpp"
#include "daemon/invitation_text.hpp"
#include "store/store.hpp"
#include "web/page_routes.hpp"

#include <sys/resource.h>

#include <csignal>

namespace linefall::server {
namespace {

/// Returns how many files and sockets may now be open.
std::int64_t raise_descriptor_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  const rlim_t most = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
  return static_cast<std::int64_t>(std::min<rlim_t>(most, std::numeric_limits<int>::max()));
}

void reload_certificate(Server& server, const Log& log) {
  if (!server.address().secure) {
    log(Severity::info, "there is no certificate to read again");
  } else if (const auto problem = server.reload_certificate()) {
    log(Severity::error, "the old certificate stays in use", {{"why", problem->why}});
  } else {
    log(Severity::info, "certificate read again");
  }
}

void obey(int signal, Server& server, const ServerSettings& settings) {
  const Services& services = server.lobby().services();
  if (signal == SIGHUP) {
    reload_certificate(server, services.log);
  } else if (signal == SIGTERM && !services.draining) {
    services.log(Severity::info, "draining", {{"seconds", settings.drain_time / 1s}});
    server.lobby().drain(services.now + settings.drain_time);
  } else {
    server.lobby().drain(services.now);
  }
}

std::string url_for_clients(const ServerSettings& settings, Address listening) {
  if (listening.host == "0.0.0.0" || listening.host == "::") {
    listening.host = lan_host().value_or("127.0.0.1");
  }
  return settings.node_url.empty() ? url_of(listening) : settings.node_url;
}

/// Null for a server that is one machine.
Result<std::unique_ptr<Node>> join_cluster(const ServerSettings& settings, Server& server) {
  if (settings.database.empty()) {
    return std::unique_ptr<Node>{};
  }
  auto node = Node::enrol({.postgres_url = settings.database,
                           .url = url_for_clients(settings, server.address()),
                           .space = settings.server.limits.connections,
                           .post = std::bind_front(&Server::post, &server),
                           .log = settings.server.log,
                           .obey = std::bind_front(run_command_here, std::ref(server.lobby()))});
  if (node) {
    server.lobby().attach(**node);
  }
  return node;
}

} // namespace

Outcome run_server(const ServerSettings& settings) {
  const Log& log = settings.server.log;
  // A write past a file's size limit, or to a closed pipe, is to fail like any other.
  (void)std::signal(SIGXFSZ, SIG_IGN);
  (void)std::signal(SIGPIPE, SIG_IGN);
  const std::int64_t descriptors = raise_descriptor_limit();
  const auto listening = Server::listen(settings.server);
  if (!listening) {
    return listening.problem();
  }
  Server& server = **listening;
  const auto opened = Store::open({.folder = settings.data_dir,
                                   .postgres_url = settings.database,
                                   .keep_replays = settings.keep_replays,
                                   .backups = settings.backups,
                                   .post = std::bind_front(&Server::post, &server),
                                   .date = date_now,
                                   .log = log});
  if (!opened) {
    return opened.problem();
  }
  Store& store = **opened;
  Lobby& lobby = server.lobby();
  lobby.attach(store);
  const auto node = join_cluster(settings, server);
  if (!node) {
    return node.problem();
  }
  const auto club = Club::open(lobby, store, node->get(), settings.club);
  if (!club) {
    return club.problem();
  }
  server.add_route(history_routes(lobby, store));
  server.add_route(metrics_route(lobby, store, settings.metrics_token));
  server.add_route(admin_routes(lobby, store, node->get(), settings.server.admin_token));
  server.add_route(web::page_routes(lobby, web::History::kept));
  server.on_signals({SIGINT, SIGTERM, SIGHUP}, [&](int signal) { obey(signal, server, settings); });

  const std::string url = url_of(server.address());
  const Invitation invitation = invitation_to(
      {.host = "localhost", .port = server.address().port, .secure = server.address().secure},
      lobby.services().public_url_for("127.0.0.1"));
  log(Severity::info, "started",
      {{"version", LINEFALL_VERSION},
       {"url", url},
       {"reach_at", url_for_clients(settings, server.address())},
       {"play_at", invitation.link},
       *node ? LogField{"database", "PostgreSQL"} : LogField{"data_dir", settings.data_dir}});
  if (descriptors < settings.server.limits.connections) {
    log(Severity::warning, "the system allows fewer open files than max_connections",
        {{"files", descriptors}});
  }
  print_line("listening on " + url);
  if (is_terminal(stderr)) {
    (void)std::fputs(invitation_text(invitation).c_str(), stderr);
  }
  server.run();
  log(Severity::info, "stopped");
  return std::nullopt;
}

} // namespace linefall::server
