#include "limits/quotas.hpp"

#include "engine/piece.hpp"
#include "wire/secret.hpp"

#include <fmt/format.h>

namespace linefall::server {

PasswordRefusals server_password_refusals() {
  return {sentence("server_needs_password"), sentence("wrong_server_password")};
}

PasswordRefusals token_refusals(std::string_view route) {
  return {fmt::format("{} needs a token", route), fmt::format("that is not {}'s token", route)};
}

std::optional<Refusal> Quotas::hold(Resource resource, const std::string& address, Lease& lease,
                                    int amount) {
  struct Kind {
    int in_all;
    int per_address;
    SentenceCode<1> server_is_full;
    SentenceCode<1> address_is_full;
  };
  const std::array kinds{
      Kind{limits_.connections, limits_.connections_per_address, "server_connection_limit",
           "address_connection_limit"},
      Kind{limits_.rooms, limits_.rooms_per_address, "server_room_limit", "address_room_limit"},
      Kind{limits_.bots, limits_.bots_per_address, "server_bot_limit", "address_bot_limit"},
      Kind{limits_.reply_kibibytes, limits_.reply_kibibytes_per_address, "server_download_limit",
           "address_download_limit"}};
  const Kind& kind = kinds[index_of(resource)];
  int& total = totals_[index_of(resource)];
  if (total + amount > kind.in_all) {
    return Refusal{pb::ERROR_CODE_FULL, sentence(kind.server_is_full, kind.in_all)};
  }
  // A tally stays where it is for as long as it holds anything.
  int& own = tallies_[address].held[index_of(resource)];
  if (!address.empty() && own + amount > kind.per_address) {
    return Refusal{pb::ERROR_CODE_FULL, sentence(kind.address_is_full, kind.per_address)};
  }
  total += amount;
  own += amount;
  lease = Lease{&own, [&total, amount](int* count) {
                  *count -= amount;
                  total -= amount;
                }};
  return std::nullopt;
}

Rate Quotas::rate_of(LimitedAction action) const {
  const std::array rates{
      Rate{limits_.new_names_per_hour, 1h}, Rate{limits_.wrong_passwords_per_minute, 1min},
      Rate{limits_.requests_per_minute, 1min}, Rate{limits_.reports_per_hour, 1h},
      Rate{std::int64_t{2} * std::max(limits_.rooms_per_address, Limits{}.rooms_per_address),
           1min}};
  return rates[index_of(action)];
}

std::optional<Refusal> Quotas::check(LimitedAction action, const std::string& address,
                                     Millis now) const {
  const auto found = tallies_.find(address);
  const Rate rate = rate_of(action);
  if (found == tallies_.end() || found->second.actions[index_of(action)].has(rate, now)) {
    return std::nullopt;
  }
  static constexpr std::array<SentenceCode<1>, 5> codes{
      "new_name_limit", "wrong_password_limit", "request_limit", "report_limit", "room_name_limit"};
  return Refusal{pb::ERROR_CODE_TOO_FAST, sentence(codes[index_of(action)], rate.count)};
}

std::optional<Refusal> Quotas::spend(LimitedAction action, const std::string& address, Millis now) {
  return tallies_[address].actions[index_of(action)].take(rate_of(action), now)
             ? std::nullopt
             : check(action, address, now);
}

std::optional<Refusal> Quotas::try_password(std::string_view given, std::string_view password,
                                            const std::string& address, Millis now,
                                            const PasswordRefusals& refusals) {
  if (given.empty()) {
    return Refusal{pb::ERROR_CODE_WRONG_PASSWORD, refusals.missing};
  }
  if (auto refusal = check(LimitedAction::wrong_password, address, now);
      refusal || same_secret(given, password)) {
    return refusal;
  }
  return spend(LimitedAction::wrong_password, address, now)
      .value_or(Refusal{pb::ERROR_CODE_WRONG_PASSWORD, refusals.wrong});
}

std::optional<Refusal> Quotas::try_room_name(const std::string& folded_name,
                                             const std::string& address, Millis now) {
  constexpr std::size_t most_remembered = 256;
  std::vector<std::size_t>& tried = tallies_[address].room_names;
  const std::size_t hash = std::hash<std::string>{}(folded_name);
  if (std::ranges::find(tried, hash) != tried.end()) {
    return std::nullopt;
  }
  if (auto refusal = spend(LimitedAction::room_name, address, now)) {
    return refusal;
  }
  if (tried.size() == most_remembered) {
    tried.erase(tried.begin());
  }
  tried.push_back(hash);
  return std::nullopt;
}

std::shared_ptr<Allowance> Quotas::allowance_for(const std::string& address) {
  std::shared_ptr<AddressWork>& work = tallies_[address].work;
  if (!work) {
    // An operator who lets an address have more connections expects more work from it.
    const double scale = std::max(1.0, static_cast<double>(limits_.connections_per_address) /
                                           Limits{}.connections_per_address);
    work = std::make_shared<AddressWork>(
        AddressWork{.address = address, .share = limits_.work_percent / 100.0 * scale});
  }
  return std::make_shared<Allowance>(work);
}

void Quotas::sweep(Millis now) {
  std::erase_if(tallies_, [&](const auto& entry) {
    const Tally& tally = entry.second;
    const bool at_work = tally.work && (tally.work->senders > 0 || tally.work->paid_at > now);
    return !at_work && tally.held == decltype(tally.held){} &&
           std::ranges::all_of(tally.actions, [&](const auto& bucket) { return bucket.full(now); });
  });
}

} // namespace linefall::server
