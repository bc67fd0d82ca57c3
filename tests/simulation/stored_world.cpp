#include "simulation/stored_world.hpp"

namespace linefall::test {

StoredWorld::StoredWorld(std::uint64_t seed, const std::string& admin_token)
    : World{seed}, store_{std::move(*server::Store::open({.folder = folder_.path(),
                                                          .backups = {.hours = 0},
                                                          .post = answers_.poster(),
                                                          .date = [] { return Millis{}; }}))} {
  perform([&](server::Lobby& lobby) {
    lobby.attach(*store_);
    lobby.services().admin_token = admin_token;
    lobby.services().date = [this] { return now(); };
    club_ = std::move(*server::Club::open(lobby, *store_, nullptr, {}));
  });
}

void StoredWorld::run_and_store(Millis duration) {
  run(duration);
  // Each of the store's threads answers in order, so it is asked one thing more.
  int unanswered = 3;
  const auto count = [&](const Result<bool>&) { --unanswered; };
  const auto nothing = [](server::Database&) { return true; };
  store_->is_claimed("nobody", count);
  store_->read<bool>(nothing, count);
  store_->read_in_turn<bool>(nothing, count);
  while (unanswered > 0 || store_->unsaved() > 0) {
    answers_.wait();
    for (const auto& answer : answers_.take()) {
      perform([&](server::Lobby&) { answer(); });
    }
  }
}

} // namespace linefall::test
