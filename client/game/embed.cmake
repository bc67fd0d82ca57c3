# Writes `output`, the source file behind render/embedded.hpp. Bytes go in as 64-bit words, which
# compile eight times as fast as single bytes and need no long string literal.
set(source "#include \"game/render/embedded.hpp\"\n\n#include <bit>\n#include <cstdint>\n\n")
string(APPEND source "static_assert(std::endian::native == std::endian::little);\n\n")
string(REPEAT "(..)" 8 eight_bytes)
foreach(name display_font display_licence body_font body_licence)
  file(SIZE "${${name}}" size)
  file(READ "${${name}}" hex HEX)
  math(EXPR padding "8 - ${size} % 8")
  string(REPEAT "00" ${padding} zeros)
  string(REGEX REPLACE "${eight_bytes}" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${hex}${zeros}")
  string(APPEND source "std::string_view linefall::game::${name}() {\n"
    "  static const std::uint64_t words[] = {\n${words}};\n"
    "  return {reinterpret_cast<const char*>(words), ${size}};\n}\n\n")
endforeach()
file(WRITE "${output}" "${source}")
