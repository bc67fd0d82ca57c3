// A World whose lobby has a real SQLite store and the real tournaments.
#pragma once

#include "club/club.hpp"
#include "fake/world.hpp"
#include "support/mailbox.hpp"
#include "support/process.hpp"

namespace linefall::test {

class StoredWorld : public World {
public:
  StoredWorld(std::uint64_t seed, const std::string& admin_token);

  /// Runs, and then stands still until the database has done all that it was asked.
  void run_and_store(Millis duration);

private:
  TemporaryFolder folder_;
  Mailbox answers_;
  std::unique_ptr<server::Store> store_;
  std::unique_ptr<server::Club> club_;
};

} // namespace linefall::test
