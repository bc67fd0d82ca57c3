# The libraries that every program needs. The game and the tests find their own.
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegen)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# Newer releases bring a package file that also names Abseil; Debian 12's has only CMake's module.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()

# The game and the page embed these fonts, with their licences.
find_file(LINEFALL_DISPLAY_FONT Play-Bold.ttf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/play DOC "The font of headings and numbers")
find_file(LINEFALL_DISPLAY_LICENCE copyright REQUIRED NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-play DOC "The licence of LINEFALL_DISPLAY_FONT")
find_file(LINEFALL_BODY_FONT Inter-Medium.otf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter DOC "The font of all other text")
find_file(LINEFALL_BODY_LICENCE copyright REQUIRED NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-inter DOC "The licence of LINEFALL_BODY_FONT")
