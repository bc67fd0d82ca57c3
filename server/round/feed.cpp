#include "round/feed.hpp"

#include "round/board_update.hpp"

namespace linefall::server {

Feed::Viewer* Feed::find(const Player& player) {
  const auto found = std::ranges::find(viewers_, &player, &Viewer::player);
  return found == viewers_.end() ? nullptr : &*found;
}

bool Feed::has(const Player& player) const {
  return std::ranges::find(viewers_, &player, &Viewer::player) != viewers_.end();
}

void Feed::add(const Player& player, std::uint32_t from_round) {
  if (!player.server_run) {
    viewers_.push_back({.player = &player, .from_round = from_round});
    catch_up(viewers_.back());
  }
}

void Feed::remove(const Player& player) {
  std::erase_if(viewers_, [&](const Viewer& viewer) { return viewer.player == &player; });
}

void Feed::replace(const Player& old_player, const Player& player) {
  if (Viewer* viewer = find(old_player)) {
    viewer->player = &player;
  }
}

void Feed::set_own_board(const Player& player, std::optional<BoardId> board) {
  if (Viewer* viewer = find(player)) {
    viewer->own = board;
  }
}

void Feed::follow(const Player& player, PlayerId whom) {
  Viewer* viewer = find(player);
  if (viewer == nullptr) {
    return;
  }
  const Viewer before = *viewer;
  viewer->follows = whom;
  for (std::size_t board = 0; board < boards_; ++board) {
    if (detail_for(*viewer, board) != detail_for(before, board)) {
      viewer->stale.set(board);
    }
  }
}

void Feed::reconnected(const Player& player) {
  if (Viewer* viewer = find(player)) {
    catch_up(*viewer);
  }
}

bool Feed::wants(BoardId board, Detail detail) const {
  if (delay_ > 0ms || index_of(board) >= boards_) {
    return true;
  }
  return std::ranges::any_of(viewers_, [&](const Viewer& viewer) {
    return viewer.own != board && detail_for(viewer, index_of(board)) == detail;
  });
}

void Feed::start(pb::RoundStarted started, Millis delay) {
  // A shorter delay than before takes hold once the old rounds have played out.
  delay_ = std::max(delay, queue_.empty() ? 0ms : queue_.back().due - services_.now);
  started.set_starts_at(started.starts_at() + delay_.count());
  pb::ServerMessage message;
  *message.mutable_round_started() = std::move(started);
  push(message);
  release();
}

void Feed::update(const Update& update, Packet packet) {
  Item item{.due = services_.now + delay_, .packet = std::move(packet), .update = update};
  if (delay_ == 0ms && queue_.empty()) {
    release_update(std::move(item));
  } else {
    queue_.push_back(std::move(item));
    ++queued_;
  }
}

void Feed::announce(const pb::ServerMessage& message) {
  push(message);
}

void Feed::finish(const pb::RoundEnded& result) {
  pb::ServerMessage message;
  *message.mutable_round_ended() = result;
  push(message);
  release();
}

void Feed::push(const pb::ServerMessage& message) {
  queue_.push_back({.due = services_.now + delay_, .packet = Packet{message}});
  ++queued_;
}

bool Feed::idle() const {
  return queue_.empty() &&
         std::ranges::none_of(viewers_, [](const Viewer& viewer) { return viewer.stale.any(); });
}

void Feed::release() {
  for (; !queue_.empty() && queue_.front().due <= services_.now; queue_.pop_front()) {
    release(std::move(queue_.front()));
  }
  for (Viewer& viewer : viewers_) {
    if (viewer.stale.any() && !is_slow(viewer)) {
      refresh(viewer);
    }
  }
}

void Feed::release(Item item) {
  if (item.update) {
    return release_update(std::move(item));
  }
  const Packet& packet = *item.packet;
  const pb::ServerMessage& message = packet.message();
  if (message.has_round_started()) {
    started_ = packet;
    round_ = message.round_started().round();
    boards_ = message.round_started().entrants_size();
    latest_ = {std::vector<Item>(boards_),
               std::vector<Item>(boards_ > max_close_boards ? boards_ : 0)};
    knockouts_.clear();
    result_.reset();
  } else if (message.has_knocked_out()) {
    knockouts_.push_back(packet);
  } else if (message.has_round_ended()) {
    result_ = packet;
  }
  for (Viewer& viewer : viewers_) {
    if (message.has_round_started()) {
      viewer.stale.reset();
    } else if (message.has_round_ended()) {
      refresh(viewer);
    }
    if (watches(viewer) && !(message.has_attack_sent() && is_slow(viewer))) {
      viewer.player->send(packet);
    }
  }
}

void Feed::release_update(Item item) {
  const BoardId id = item.update->board;
  const std::size_t board = index_of(id);
  const Detail detail = item.update->detail;
  for (Viewer& viewer : viewers_) {
    if (!watches(viewer) || viewer.own == id || detail_for(viewer, board) != detail) {
      continue;
    }
    if (viewer.stale[board] || is_slow(viewer)) {
      viewer.stale.set(board);
    } else {
      viewer.player->send(*item.packet);
    }
  }
  latest_[index_of(detail)][board] = std::move(item);
}

void Feed::catch_up(Viewer& viewer) const {
  if (!watches(viewer)) {
    return;
  }
  viewer.player->send(*started_);
  for (const Packet& knockout : knockouts_) {
    viewer.player->send(knockout);
  }
  // Boards that nobody was watching are sampled again first, so they wait for the next release().
  viewer.stale.set();
  if (result_) {
    refresh(viewer);
    viewer.player->send(as_repeat(result_->message()));
  }
}

void Feed::refresh(Viewer& viewer) const {
  for (std::size_t board = 0; board < boards_ && watches(viewer); ++board) {
    const Item& item = latest_[index_of(detail_for(viewer, board))][board];
    if (viewer.stale[board] && item.update && viewer.own != item.update->board) {
      viewer.player->send(made_whole(item.packet->message(), item.update->stack));
    }
  }
  // A board that has had no update yet needs nothing: its first is whole.
  viewer.stale.reset();
}

bool Feed::watches(const Viewer& viewer) const {
  return started_ && round_ >= viewer.from_round;
}

bool Feed::is_slow(const Viewer& viewer) const {
  const Connection* connection = viewer.player->connection;
  return connection == nullptr || connection->is_behind(services_.limits, services_.now);
}

Detail Feed::detail_for(const Viewer& viewer, std::size_t board) const {
  if (boards_ <= max_close_boards) {
    return Detail::close;
  }
  const pb::Entrant& entrant =
      started_->message().round_started().entrants(static_cast<int>(board));
  return entrant.player_id() == to_wire(viewer.follows) ? Detail::close : Detail::small;
}

} // namespace linefall::server
