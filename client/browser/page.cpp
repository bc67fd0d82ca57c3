#include "browser/page.hpp"

#include <deque>

LINEFALL_IMPORT("receiveText") void receive_text(const char* bytes, std::size_t size);

namespace linefall::browser {
namespace {

std::deque<std::string> texts;

} // namespace

/// Returns where the page is to write it.
LINEFALL_EXPORT("queueText") char* queue_text(std::size_t size) {
  return texts.emplace_back(size, '\0').data();
}

std::string take_text() {
  std::string text = std::move(texts.at(0));
  texts.pop_front();
  return text;
}

void give_text(std::string_view text) {
  receive_text(text.data(), text.size());
}

} // namespace linefall::browser
