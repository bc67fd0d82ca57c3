// An archive with claimed names and no database, whose answers come at the world's next step.
#pragma once

#include "interfaces/archive.hpp"

#include <map>

namespace linefall::test {

class MemoryArchive final : public server::Archive {
public:
  /// Call it inside Lobby::perform().
  void deliver_answers();

  const std::string& server_id() const override { return server_id_; }
  void is_claimed(const std::string& name, server::Then<bool> then) override;
  void find(const std::string& fingerprint,
            server::Then<std::optional<server::Account>> then) override;
  void claim(const server::Account& wanted, const std::string& fingerprint,
             server::Then<std::optional<server::Account>> then) override;
  void rename(server::AccountId account, const std::string& name, server::Then<bool> then) override;
  void erase(server::AccountId account, const std::string& fingerprint,
             server::Then<bool> then) override;
  void save(server::MatchRecord record, server::Then<server::SavedMatch> then) override;
  void save_score(server::SeriesRecord /*record*/) override {}
  void recover(const std::string& /*code*/, const std::string& /*fingerprint*/,
               server::Then<std::optional<server::Account>> then) override {
    answer(std::move(then), {});
  }
  int unsaved() const override { return 0; }

private:
  template <typename Value> void answer(server::Then<Value> then, Value value) {
    answers_.emplace_back([then = std::move(then), value = std::move(value)] { then(value); });
  }
  server::Account* owner_of(const std::string& name);

  std::string server_id_ = "0123456789abcdef";
  std::map<std::string, server::Account> accounts_; // By fingerprint.
  std::int64_t last_id_ = 0;
  std::vector<std::function<void()>> answers_;
};

} // namespace linefall::test
