#include "lobby/result_saver.hpp"

#include "lobby/accounts.hpp"
#include "room/room.hpp"

namespace linefall::server {

void ResultSaver::save(MatchRecord record, SaveRecipients recipients) {
  for (const std::string& token : recipients.tokens) {
    if (Player* player = players_.with_token(token)) {
      ++player->unsaved;
    }
  }
  archive_.save(std::move(record),
                [this, recipients = std::move(recipients)](const Result<SavedMatch>& saved) {
                  saved ? tell_saved(*saved, recipients) : tell_not_saved(recipients);
                });
}

void ResultSaver::tell_not_saved(const SaveRecipients& recipients) {
  for (const std::string& token : recipients.tokens) {
    if (Player* player = players_.with_token(token)) {
      --player->unsaved;
      player->send(server_announcement(sentence("result_not_stored")));
    }
  }
}

void ResultSaver::tell_saved(const SavedMatch& saved, const SaveRecipients& recipients) {
  for (std::size_t index = 0; const SavedMatch::Line& line : saved.lines) {
    Player* player = players_.with_token(recipients.tokens[index++]);
    if (player == nullptr) {
      continue;
    }
    --player->unsaved;
    pb::ServerMessage message;
    pb::Saved& out = *message.mutable_saved();
    out.set_round(recipients.round);
    out.set_match_id(saved.match);
    out.set_series_id(saved.series);
    out.set_rank(line.rank);
    out.set_unranked_because(recipients.unranked_because[index - 1]);
    if (line.rating && player->account) {
      for (Player* device : players_.signed_in_to(player->account->id)) {
        device->account->rating = *line.rating;
      }
      if (player->room != nullptr) {
        player->room->member_changed();
      }
      write(*line.rating, *out.mutable_rating());
      out.set_rating_change(line.rating_change);
    }
    player->send(message);
  }
}

} // namespace linefall::server
