// The step from a finished round to the archive, and back to its players as a Saved message.
#pragma once

#include "lobby/player_list.hpp"

namespace linefall::server {

class ResultSaver {
public:
  ResultSaver(Archive& archive, PlayerList& players) : archive_{archive}, players_{players} {}

  /// The recipients are told once the record would survive a power cut.
  void save(MatchRecord record, SaveRecipients recipients);

  bool all_saved() const { return archive_.unsaved() == 0; }

private:
  void tell_not_saved(const SaveRecipients& recipients);
  void tell_saved(const SavedMatch& saved, const SaveRecipients& recipients);

  Archive& archive_;
  PlayerList& players_;
};

} // namespace linefall::server
