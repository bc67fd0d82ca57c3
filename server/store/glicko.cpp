#include "store/glicko.hpp"

#include <cmath>
#include <numbers>

namespace linefall::server {
namespace {

// The letters here are those of the paper.
constexpr double tau = 0.5;
constexpr double glicko_scale = 173.7178;
constexpr double tolerance = 1e-6;

double squared(double x) {
  return x * x;
}

/// Step 5: the root of f, by the Illinois method.
double new_volatility(double sigma, double phi, double v, double delta) {
  const double start = std::log(squared(sigma));
  const double surprise = squared(delta) - squared(phi) - v;
  const auto f = [&](double x) {
    const double e = std::exp(x);
    return e * (surprise - e) / (2 * squared(squared(phi) + v + e)) - (x - start) / squared(tau);
  };
  double a = start;
  double b = surprise > 0 ? std::log(surprise) : start - tau;
  while (surprise <= 0 && f(b) < 0) {
    b -= tau;
  }
  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > tolerance) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    const bool crossed = f_c * f_b <= 0;
    a = crossed ? b : a;
    f_a = crossed ? f_b : f_a / 2;
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

} // namespace

Rating rated(const Rating& before, std::span<const Bout> bouts) {
  double information = 0;
  double excess = 0;
  for (const Bout& bout : bouts) {
    const double g =
        1 / std::sqrt(1 + 3 * squared(bout.opponent.deviation / glicko_scale / std::numbers::pi));
    const double expected =
        1 / (1 + std::exp(-g * (before.value - bout.opponent.value) / glicko_scale));
    information += squared(g) * expected * (1 - expected);
    excess += g * (bout.score - expected);
  }
  const double phi = before.deviation / glicko_scale;
  const double sigma =
      new_volatility(before.volatility, phi, 1 / information, excess / information);
  const double new_phi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
  return {.value = before.value + glicko_scale * squared(new_phi) * excess,
          .deviation = glicko_scale * new_phi,
          .volatility = sigma,
          .games = before.games + static_cast<int>(bouts.size())};
}

Rating rested(Rating rating, std::int64_t periods) {
  const double growth = static_cast<double>(periods) * squared(glicko_scale * rating.volatility);
  rating.deviation = std::min(Rating{}.deviation, std::sqrt(squared(rating.deviation) + growth));
  return rating;
}

} // namespace linefall::server
