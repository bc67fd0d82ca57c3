#include "room/match_record.hpp"

#include "wire/replay_file.hpp"

namespace linefall::server {
namespace {

std::string why_solo_is_unranked(const Round& round, const RoundContext& context) {
  const Board& board = round.match().boards().front();
  const Entrant& entrant = round.plan().entrants.front();
  const Rules& rules = board.game.rules();
  const bool race = is_race(rules);
  if (!entrant.identity.account) {
    return "only a claimed name sets records";
  }
  if (rules != rules_for(rules.mode)) {
    return "the rules were not the standard ones";
  }
  if (context.chosen_seed) {
    return "the seed was chosen";
  }
  if (entrant.auto_mode) {
    return "auto mode was on";
  }
  if (board.was_paused && (race || rules.time_goal)) {
    return "a timed run was paused";
  }
  if (race ? board.game.state().ending != Ending::goal : board.game.state().stats.score == 0) {
    return race ? "the goal was not reached" : "nothing was scored";
  }
  return {};
}

std::optional<Replay> named_replay(const Round& round, Millis date) {
  auto replay = replay_of(round.match());
  if (replay) {
    replay->date = date;
    for (std::size_t index = 0; ReplayBoard & board : replay->boards) {
      const Entrant& entrant = round.plan().entrants[index++];
      board.name = entrant.name;
      board.bot = entrant.bot;
      board.auto_mode = entrant.auto_mode;
    }
  }
  return replay;
}

void send_replay(const Replay& replay, const RoundPlan& plan, const Limits& limits) {
  std::optional<Packet> packet;
  for (const Entrant& entrant : plan.entrants) {
    // A file that filled the outbox would cost the player their connection.
    if (entrant.player == nullptr || !entrant.player->wants_replays ||
        std::ssize(replay.steps) > limits.outbox_bytes * 3LL / 4) {
      continue;
    }
    if (!packet) {
      pb::ServerMessage message;
      message.mutable_replay_file()->set_round(plan.number);
      message.mutable_replay_file()->set_file(encode_replay(replay));
      packet.emplace(message);
    }
    entrant.player->send(*packet);
  }
}

} // namespace

void record_match(const Services& services, const Round& round, Scoreboard& scoreboard,
                  const RoundContext& context) {
  const RoundPlan& plan = round.plan();
  MatchRecord record{.date = services.date(),
                     .room = context.room,
                     .listed = context.listed,
                     .mode = plan.rules.mode};
  record.replay = named_replay(round, record.date);
  if (record.replay) {
    send_replay(*record.replay, plan, services.limits);
  }
  if (!services.save_result) {
    return;
  }
  SaveRecipients recipients{.round = plan.number};
  for (const Entrant& entrant : plan.entrants) {
    record.lines.push_back(
        {entrant.identity.account, entrant.bot, round.standing_of(record.lines.size())});
    recipients.tokens.push_back(entrant.token);
    if (context.rated && !entrant.identity.account) {
      recipients.unranked_because = "a match is rated only between claimed names";
    }
  }
  const bool solo = plan.rules.mode != Mode::versus;
  if (solo) {
    recipients.unranked_because = why_solo_is_unranked(round, context);
  }
  record.counts = (solo || context.rated) && recipients.unranked_because.empty();
  record.unranked_because = recipients.unranked_because;
  record.key = services.new_token();
  if (!solo && (context.first_to > 1 || !scoreboard.current().key().empty())) {
    scoreboard.round_stored(record.key, context.listed);
    record.series = scoreboard.current().record(context.room, context.first_to, record.date);
    record.winning_side = context.winning_side;
  }
  services.save_result(std::move(record), std::move(recipients));
}

} // namespace linefall::server
