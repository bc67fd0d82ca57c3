#include "language/translate.hpp"

#include <atomic>

#include "language/catalogue.hpp"
#include "language/placeholders.hpp"

namespace linefall {
namespace {

std::atomic<const Catalogue*> used_catalogue{nullptr};
thread_local int english_scopes = 0;

const Catalogue* active_catalogue() {
  return english_scopes > 0 ? nullptr : used_catalogue.load();
}

} // namespace

void use_catalogue(const Catalogue* catalogue) {
  used_catalogue = catalogue;
}

InEnglish::InEnglish() {
  ++english_scopes;
}

InEnglish::~InEnglish() {
  --english_scopes;
}

std::string_view tr(std::string_view english) {
  const Catalogue* catalogue = active_catalogue();
  return catalogue == nullptr ? english : catalogue->find(english).value_or(english);
}

std::string_view tr_in(std::string_view context, std::string_view english) {
  const Catalogue* catalogue = active_catalogue();
  return catalogue == nullptr ? english : catalogue->find(context, english).value_or(english);
}

std::string_view plural_form(std::string_view one, std::string_view many, std::int64_t count) {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t size = count < 0 ? 0 - bits : bits;
  const std::string_view english = size == 1 ? one : many;
  const Catalogue* catalogue = active_catalogue();
  return catalogue == nullptr ? english : catalogue->find_plural(one, size).value_or(english);
}

std::string fill_placeholders(std::string_view text, std::initializer_list<std::string> values) {
  return with_values(text, values);
}

} // namespace linefall
