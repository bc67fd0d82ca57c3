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

linefall_library(game/render USES linefall_wire Freetype::Freetype)
linefall_embed(linefall_game_render linefall::game
  "display font=${LINEFALL_DISPLAY_FONT}" "display licence=${LINEFALL_DISPLAY_LICENCE}"
  "body font=${LINEFALL_BODY_FONT}" "body licence=${LINEFALL_BODY_LICENCE}")
linefall_library(game/audio USES linefall_engine)
linefall_library(game/effects USES linefall_game_render)
linefall_library(game/input USES linefall_game_render sfml-window)
linefall_library(game/settings USES linefall_game_input linefall_ai linefall_program
  tomlplusplus::tomlplusplus)
linefall_library(game/ui USES linefall_game_audio linefall_game_settings)
linefall_library(game/play USES linefall_game_effects linefall_game_ui linefall_session)
linefall_library(game/replays USES linefall_game_play)
linefall_library(game/state USES linefall_game_replays)
linefall_library(game/screens USES linefall_game_state)
linefall_library(game/app USES linefall_game_screens)

linefall_library(game/desktop USES linefall_game_app sfml-graphics sfml-audio)
# Xlib's macros must not reach other files.
set_source_files_properties(game/desktop/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(linefall_game_desktop PRIVATE X11::X11)
endif()

linefall_program(linefall game/main.cpp USES linefall_game_desktop linefall_net)
