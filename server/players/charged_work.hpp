// Measures the rooms' thread's time until the end of a scope, and charges it to an allowance.
#pragma once

#include "players/services.hpp"

namespace linefall::server {

/// It does nothing without a payer, or inside another.
class ChargedWork {
public:
  ChargedWork(const Services& services, const std::shared_ptr<Allowance>& payer)
      : services_{services}, measuring_{payer && !services.payer && services.work_clock} {
    if (measuring_) {
      services_.payer = payer;
      began_ = services_.work_clock();
    }
  }
  ~ChargedWork() {
    if (measuring_) {
      std::exchange(services_.payer, nullptr)
          ->charge(services_.work_clock() - began_ + unmeasured_, services_.now);
    }
  }
  ChargedWork(const ChargedWork&) = delete;
  ChargedWork& operator=(const ChargedWork&) = delete;

  /// For a frame that is written after the scope has ended.
  void add_frame(std::size_t bytes) {
    unmeasured_ += cost_of_a_frame + cost_of_a_byte * static_cast<std::int64_t>(bytes);
  }

private:
  const Services& services_;
  bool measuring_;
  Nanos began_{};
  Nanos unmeasured_ = cost_of_a_frame;
};

} // namespace linefall::server
