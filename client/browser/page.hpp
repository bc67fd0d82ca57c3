// How the module and the page's JavaScript call each other. server/web/page/game/runtime.js is the
// other side.
#pragma once

#include "engine/time.hpp"

#include <string>

#define LINEFALL_IMPORT(name) extern "C" [[clang::import_module("page"), clang::import_name(name)]]
#define LINEFALL_EXPORT(name) extern "C" [[clang::export_name(name)]]

namespace linefall::browser {

/// A function takes only numbers. The page queues any texts or bytes before the call, or before it
/// returns from one, and this takes the next.
std::string take_text();

/// Queues a text or bytes for the page, in the same way.
void give_text(std::string_view text);

/// The page counts milliseconds, with fractions, from when it was loaded.
inline Millis time_of(double milliseconds) {
  return Millis{static_cast<Millis::rep>(milliseconds)};
}

} // namespace linefall::browser
