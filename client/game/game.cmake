# The game window. Its fonts come from the system's packages, and are embedded with their licences.
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(Freetype REQUIRED)

if(NOT LINEFALL_DISPLAY_FONT OR NOT LINEFALL_DISPLAY_LICENCE)
  message(FATAL_ERROR "The game needs the font Play. Install it, or set LINEFALL_DISPLAY_FONT and "
    "LINEFALL_DISPLAY_LICENCE")
endif()
find_file(LINEFALL_BODY_FONT Inter-Medium.otf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter DOC "The font of all other text")
find_file(LINEFALL_BODY_LICENCE copyright REQUIRED NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-inter DOC "The licence of LINEFALL_BODY_FONT")

linefall_library(game USES linefall_session linefall_program sfml-graphics sfml-audio)
target_link_libraries(linefall_game PRIVATE Freetype::Freetype tomlplusplus::tomlplusplus)
linefall_embed(linefall_game linefall::game
  "display font=${LINEFALL_DISPLAY_FONT}" "display licence=${LINEFALL_DISPLAY_LICENCE}"
  "body font=${LINEFALL_BODY_FONT}" "body licence=${LINEFALL_BODY_LICENCE}")
# Xlib's macros must not reach other files.
set_source_files_properties(game/desktop/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(linefall_game PRIVATE X11::X11)
endif()

linefall_program(linefall game/main.cpp USES linefall_game linefall_net)
