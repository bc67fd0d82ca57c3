#include "api/api.hpp"
#include "net/routes.hpp"
#include "store/store.hpp"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace linefall::server {
namespace {

class Readings {
public:
  /// Prometheus has it that a counter's name ends in _total, and that nothing else's does.
  void add(std::string name, auto value, std::string help) {
    prometheus::ClientMetric metric;
    metric.counter.value = metric.gauge.value = static_cast<double>(value);
    const auto type =
        name.ends_with("_total") ? prometheus::MetricType::Counter : prometheus::MetricType::Gauge;
    families_.push_back({std::move(name), std::move(help), type, {metric}});
  }

  std::string text() const { return prometheus::TextSerializer{}.Serialize(families_); }

private:
  std::vector<prometheus::MetricFamily> families_;
};

void read_lobby(Lobby& lobby, Readings& out) {
  const Quotas& quotas = lobby.quotas();
  const Counts& counts = lobby.services().counts;
  const auto queued = [](const auto& entry) { return entry.second.queued_since.has_value(); };
  const auto in_round = [](const auto& entry) { return entry.second.round() != nullptr; };
  out.add("linefall_connections", quotas.held(Resource::connection),
          "Open connections, HTTP included.");
  out.add("linefall_players", std::ranges::distance(lobby.players()),
          "Players and viewers, with those who may still come back.");
  out.add("linefall_queued_players", std::ranges::count_if(lobby.players(), queued),
          "Players who wait for a quick match.");
  out.add("linefall_rooms", quotas.held(Resource::room), "Open rooms.");
  out.add("linefall_running_rounds", std::ranges::count_if(lobby.rooms(), in_round),
          "Rounds under way.");
  out.add("linefall_server_bots", quotas.held(Resource::bot), "Bots that the server runs.");
  out.add("linefall_draining", lobby.services().draining, "1 while the server is shutting down.");
  out.add("linefall_overloaded", lobby.services().overloaded,
          "1 while the server is behind, and sends fewer snapshots.");
  out.add("linefall_rounds_total", counts.rounds, "Rounds that have ended.");
  out.add("linefall_received_messages_total", counts.messages_received, "Messages from clients.");
  out.add("linefall_sent_frames_total", counts.frames_sent, "Frames to clients.");
  out.add("linefall_sent_bytes_total", counts.bytes_sent, "Bytes in those frames.");
  out.add("linefall_refusals_total", counts.refusals, "Requests that were answered with an error.");
  out.add("linefall_redirects_total", counts.redirects, "Players who were sent to another node.");
  out.add("linefall_corrections_total", counts.corrections,
          "Times that a prediction was overruled.");
  out.add("linefall_stalls_total", counts.stalls,
          "Times that the rooms' thread was held up for over 200 ms.");
}

/// Memory and descriptors are left out where there is no /proc.
void read_process(Readings& out) {
  out.add("process_cpu_seconds_total", static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
          "CPU time of all threads.");
  long mapped = 0;
  if (long resident = 0; std::ifstream{"/proc/self/statm"} >> mapped >> resident) {
    out.add("process_resident_memory_bytes", resident * sysconf(_SC_PAGESIZE), "Resident memory.");
  }
  std::error_code error;
  if (const std::filesystem::directory_iterator open{"/proc/self/fd", error}; !error) {
    out.add("process_open_fds", std::distance(open, {}), "Open file descriptors.");
  }
  out.add("process_max_fds", sysconf(_SC_OPEN_MAX), "The limit on file descriptors.");
}

Reply metrics_reply(Lobby& lobby, const Store& store) {
  const Backlog& backlog = store.backlog();
  Readings out;
  read_lobby(lobby, out);
  out.add("linefall_saved_results_total", backlog.saved(), "Results that have reached the disk.");
  out.add("linefall_unsaved_results", backlog.unsaved(), "Results that wait for the disk.");
  out.add("linefall_rejected_results_total", backlog.rejected(),
          "Results that the database refused, and that were set aside.");
  out.add("linefall_database_failing", !store.works(),
          "1 while results cannot be saved, or the database is damaged.");
  out.add("linefall_backup_failing", store.backups_failing(),
          "1 if the last scheduled backup has failed.");
  read_process(out);
  return {.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = out.text()};
}

} // namespace

Route metrics_route(Lobby& lobby, const Store& store, std::string token) {
  return [&lobby, &store, token = std::move(token)](const Request& request,
                                                    const Respond& respond) {
    if (request.path != "/metrics" || request.method != "GET") {
      return false;
    }
    if (token.empty()) {
      respond(failure(status::forbidden, "metrics are off until the server has a metrics_token"));
    } else if (const auto refusal =
                   check_bearer(lobby, request, token, token_refusals("/metrics"))) {
      respond(*refusal);
    } else {
      respond(metrics_reply(lobby, store));
    }
    return true;
  };
}

} // namespace linefall::server
