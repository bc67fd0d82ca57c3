#include "fake/memory_archive.hpp"

#include "wire/text.hpp"

namespace linefall::test {

using server::Account;
using server::Then;

void MemoryArchive::deliver_answers() {
  for (const auto& each : std::exchange(answers_, {})) {
    each();
  }
}

Account* MemoryArchive::owner_of(const std::string& name) {
  for (auto& [fingerprint, account] : accounts_) {
    if (case_folded(account.name) == case_folded(name)) {
      return &account;
    }
  }
  return nullptr;
}

void MemoryArchive::is_claimed(const std::string& name, Then<bool> then) {
  answer(std::move(then), owner_of(name) != nullptr);
}

void MemoryArchive::find(const std::string& fingerprint, Then<std::optional<Account>> then) {
  const auto found = accounts_.find(fingerprint);
  answer(std::move(then), found == accounts_.end() ? std::nullopt : std::optional{found->second});
}

void MemoryArchive::claim(const Account& wanted, const std::string& fingerprint,
                          Then<std::optional<Account>> then) {
  if (owner_of(wanted.name) == nullptr) {
    (accounts_[fingerprint] = wanted).id = server::AccountId{++last_id_};
  }
  find(fingerprint, std::move(then));
}

void MemoryArchive::rename(server::AccountId account, const std::string& name, Then<bool> then) {
  const bool free = owner_of(name) == nullptr;
  for (auto& [fingerprint, each] : accounts_) {
    each.name = free && each.id == account ? name : each.name;
  }
  answer(std::move(then), free);
}

void MemoryArchive::erase(server::AccountId /*account*/, const std::string& fingerprint,
                          Then<bool> then) {
  answer(std::move(then), accounts_.erase(fingerprint) > 0);
}

void MemoryArchive::save(server::MatchRecord record, Then<server::SavedMatch> then) {
  server::SavedMatch saved{.match = ++last_id_};
  saved.lines.resize(record.lines.size());
  answer(std::move(then), saved);
}

} // namespace linefall::test
