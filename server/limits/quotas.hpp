// What each address holds and has lately done, against the limits.
#pragma once

#include "limits/allowance.hpp"
#include "limits/limits.hpp"
#include "limits/refusal.hpp"
#include "limits/token_bucket.hpp"

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

namespace linefall::server {

enum class Resource : std::uint8_t { connection, room, bot, reply_kibibyte };
enum class LimitedAction : std::uint8_t { new_name, wrong_password, request, report, room_name };

/// What someone is told who has not given a password that is needed.
struct PasswordRefusals {
  Sentence missing;
  Sentence wrong;
};

PasswordRefusals server_password_refusals();
/// For the token that guards a route, such as "/admin".
PasswordRefusals token_refusals(std::string_view route);

class Quotas {
public:
  /// Gives its holding back when it is destroyed, which must be before the Quotas are.
  using Lease = std::shared_ptr<void>;

  explicit Quotas(const Limits& limits) : limits_{limits} {}

  /// An empty address is bound only by the limit for the whole server.
  [[nodiscard]] std::optional<Refusal> hold(Resource resource, const std::string& address,
                                            Lease& lease, int amount = 1);
  int held(Resource resource) const { return totals_[static_cast<std::size_t>(resource)]; }

  /// Whether the address may do this once more.
  [[nodiscard]] std::optional<Refusal> check(LimitedAction action, const std::string& address,
                                             Millis now) const;
  [[nodiscard]] std::optional<Refusal> spend(LimitedAction action, const std::string& address,
                                             Millis now);

  /// Refuses a wrong password, and once an address has given too many, a right one too.
  [[nodiscard]] std::optional<Refusal> try_password(std::string_view given,
                                                    std::string_view password,
                                                    const std::string& address, Millis now,
                                                    const PasswordRefusals& refusals);

  /// Counts a join to a room that is not listed, since its name may be a guess. A name that the
  /// address has lately tried is free.
  [[nodiscard]] std::optional<Refusal> try_room_name(const std::string& folded_name,
                                                     const std::string& address, Millis now);

  std::shared_ptr<Allowance> allowance_for(const std::string& address);

  /// Forgets the addresses that hold nothing and owe nothing.
  void sweep(Millis now);

private:
  struct Tally {
    std::array<int, 4> held{};
    std::array<TokenBucket, 5> actions;
    std::vector<std::size_t> room_names; ///< Hashes of the latest that were tried.
    std::shared_ptr<AddressWork> work;
  };

  Rate rate_of(LimitedAction action) const;

  const Limits& limits_;
  std::array<int, 4> totals_{};
  std::unordered_map<std::string, Tally> tallies_;
};

} // namespace linefall::server
