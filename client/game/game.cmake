# The game, and its window. Only fonts/ and desktop/ need a system; client/browser builds the rest
# for browsers too.
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(Freetype REQUIRED)
pkg_check_modules(shaping REQUIRED IMPORTED_TARGET harfbuzz fribidi fontconfig)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
# It asks for -D_REENTRANT, which does nothing today but keeps the precompiled header from fitting.
set_property(TARGET PkgConfig::sdl PROPERTY INTERFACE_COMPILE_OPTIONS)

linefall_library(game/render USES linefall_wire)
linefall_library(game/fonts USES linefall_game_render Freetype::Freetype PkgConfig::shaping)
linefall_embed(linefall_game_fonts linefall::game
  "display font=${LINEFALL_DISPLAY_FONT}" "display licence=${LINEFALL_DISPLAY_LICENCE}"
  "body font=${LINEFALL_BODY_FONT}" "body licence=${LINEFALL_BODY_LICENCE}")
linefall_library(game/audio USES linefall_engine)
linefall_library(game/effects USES linefall_game_render)
linefall_library(game/input USES linefall_game_render)
linefall_library(game/settings USES linefall_game_input linefall_ai linefall_storage)
linefall_library(game/ui USES linefall_game_audio linefall_game_settings)
linefall_library(game/play USES linefall_game_effects linefall_game_ui linefall_session
  linefall_coach)
linefall_library(game/replays USES linefall_game_play)
linefall_library(game/practice USES linefall_game_play linefall_practice)
linefall_embed(linefall_game_practice linefall::game::built_in
  "drills=${CMAKE_CURRENT_LIST_DIR}/practice/drills.toml")
linefall_library(game/state USES linefall_game_replays linefall_game_practice)
linefall_library(game/screens USES linefall_game_state)
linefall_library(game/watch USES linefall_game_state)
linefall_library(game/app USES linefall_game_screens)

linefall_library(game/desktop USES linefall_game_app linefall_game_fonts linefall_program
  sfml-graphics sfml-audio PkgConfig::sdl)
# Xlib's macros must not reach other files.
set_source_files_properties(game/desktop/system.cpp game/desktop/x11_keyboard.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(linefall_game_desktop PRIVATE X11::X11)
endif()

linefall_program(linefall game/main.cpp USES linefall_game_desktop linefall_web)
