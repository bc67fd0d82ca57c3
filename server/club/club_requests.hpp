// Takes a client's ClubRequest to the database, and the answer back.
#pragma once

#include "club/command.hpp"
#include "lobby/lobby.hpp"
#include "store/store.hpp"

namespace linefall::server {

class Node;
struct Lookup;

inline constexpr std::string_view roles_need_host_names =
    "host_names is not set, so another server that a moderator or an organiser visits could sign "
    "in here as them";

class ClubRequests {
public:
  /// Runs its argument once this node has acted on all that the database now has.
  using CatchUp = std::function<void(std::function<void()>)>;
  /// May change an answer just before it is sent.
  using Finish = std::function<void(const Player&, pb::ClubAnswer&)>;

  /// `node` is null on a server of one machine.
  ClubRequests(Lobby& lobby, Store& store, Node* node, CatchUp catch_up, Finish finish)
      : lobby_{lobby}, store_{store}, node_{node}, catch_up_{std::move(catch_up)},
        finish_{std::move(finish)} {}

  /// As ClubService::serve().
  std::optional<Refusal> serve(Player& player, const pb::ClubRequest& request);

private:
  /// A replay comes as a packet, since encoding it would hold up the rooms' thread.
  using Outcome = std::variant<ClubReply, Packet>;
  using Answer = std::function<void(Outcome)>;
  using Run = std::function<ClubReply(const Command&)>;

  Answer answer_to(Player& player, std::uint32_t id);
  /// Returns what runs a command as that player, who may be gone by then.
  std::function<void(Run)> runner_for(const Player& player, Answer answer);
  void look_up(Player& player, const pb::ClubRequest& request, const Answer& answer);
  void fetch_replay(Player& player, const Lookup& lookup, std::uint32_t id, const Answer& answer);
  /// An answer that filled the outbox would cost the client its connection.
  std::size_t largest_answer() const { return lobby_.services().limits.outbox_bytes / 2; }
  void report(const Player& player, const pb::Report& request, const Answer& answer);
  void pass_to_moderation(const Player& player, const pb::ModerationCommand& request,
                          const Answer& answer);

  Lobby& lobby_;
  Store& store_;
  Node* node_;
  CatchUp catch_up_;
  Finish finish_;
};

} // namespace linefall::server
