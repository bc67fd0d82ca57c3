#include "room/match_record.hpp"

#include "wire/replay_file.hpp"

namespace linefall::server {
namespace {

/// A duel that is left before either board has locked this many is no test of the one who stayed.
constexpr int pieces_of_a_real_duel = 10;
/// Anyone can drop a few pieces quickly.
constexpr int pieces_that_show_a_pace = 15;

std::string why_solo_is_unranked(const Round& round, const RoundContext& context) {
  const Board& board = round.match().boards().front();
  const Entrant& entrant = round.plan().entrants.front();
  const Rules& rules = board.game.rules();
  const bool race = goes_by_time(rules);
  if (!entrant.identity.account) {
    return translatable("only a claimed name sets records");
  }
  if (rules != rules_for(rules.mode) || entrant.entry.start) {
    return translatable("the rules were not the standard ones");
  }
  if (context.chosen_seed) {
    return translatable("the seed was chosen");
  }
  if (entrant.auto_mode) {
    return translatable("auto mode was on");
  }
  if (board.was_paused && (race || rules.time_goal)) {
    return translatable("a timed run was paused");
  }
  if (race ? board.game.state().ending != Ending::goal : board.game.state().stats.score == 0) {
    return race ? translatable("the goal was not reached") : translatable("nothing was scored");
  }
  return {};
}

bool is_inhuman(const MatchRecord::Line& line, const ClubSettings& settings) {
  const std::int64_t pieces = line.standing.stats().pieces();
  return !line.bot && pieces >= pieces_that_show_a_pace &&
         pieces * 1s > settings.inhuman_pace * Millis{line.standing.time()};
}

/// Decides whether and how a round of a quick match is rated.
void rate_duel(MatchRecord& record, const pb::RoundEnded& result, const Series& series,
               Rated rated) {
  const bool whole_set = rated == Rated::each_series;
  if (whole_set ? series.had_guest() : !record.lines[0].account || !record.lines[1].account) {
    record.unranked_because = translatable("a match is rated only between claimed names");
    return;
  }
  record.counts = !whole_set || result.series_over();
  if (!record.counts) {
    return;
  }
  const bool early = (!whole_set || series.revision() == 1) &&
                     std::ranges::all_of(record.lines, [](const MatchRecord::Line& line) {
                       return line.standing.stats().pieces() < pieces_of_a_real_duel;
                     });
  for (std::size_t board = 0; board < record.lines.size(); ++board) {
    const pb::Standing& own = record.lines[board].standing;
    if (whole_set && own.player_id() == result.series_winner_id()) {
      record.set_winner = board;
    }
    record.lines[board].opponent_left_early =
        early && own.won() && record.lines[1 - board].standing.ending() == pb::ENDING_FORFEIT;
  }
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

void record_match(const Services& services, const Round& round, const pb::RoundEnded& result,
                  Scoreboard& scoreboard, const RoundContext& context) {
  const RoundPlan& plan = round.plan();
  MatchRecord record{.date = services.date(),
                     .room = context.room,
                     .listed = context.listed,
                     .mode = plan.rules.mode,
                     .objective = plan.rules.objective};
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
  }
  const bool solo = plan.entrants.size() == 1;
  if (solo) {
    record.unranked_because = why_solo_is_unranked(round, context);
    record.counts = record.unranked_because.empty();
    record.suspect = record.counts && is_inhuman(record.lines[0], services.club_settings);
    record.held = record.suspect && services.club_settings.inhuman_records == InhumanRecords::hold;
  } else if (context.policy.rated() != Rated::nothing) {
    rate_duel(record, result, scoreboard.current(), context.policy.rated());
  }
  recipients.unranked_because.assign(record.lines.size(), record.unranked_because);
  for (std::size_t board = 0; board < record.lines.size(); ++board) {
    if (record.lines[board].opponent_left_early) {
      recipients.unranked_because[board] =
          translatable("your opponent left before either of you had placed 10 pieces");
    }
  }
  if (record.held) {
    recipients.unranked_because[0] =
        translatable("it was so fast that it waits for a moderator to look at it");
  }
  record.key = services.new_token();
  if (!solo && (context.goal.takes_several_rounds() || !scoreboard.current().key().empty())) {
    scoreboard.round_stored(record.key, context.listed);
    record.series = scoreboard.current().record(context.room, context.goal, record.date);
    record.series->ranked_set = context.policy.rated() == Rated::each_series;
    record.winning_side = context.winning_side;
  }
  context.policy.complete(record);
  services.save_result(std::move(record), std::move(recipients));
}

} // namespace linefall::server
