# The game window. Its fonts come from the system's packages, and are embedded with their licences.
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(Freetype REQUIRED)

find_file(LINEFALL_DISPLAY_FONT Play-Bold.ttf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/play DOC "The font of headings and numbers")
find_file(LINEFALL_BODY_FONT Inter-Medium.otf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter DOC "The font of all other text")
find_file(LINEFALL_DISPLAY_LICENCE copyright REQUIRED NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-play DOC "The licence of LINEFALL_DISPLAY_FONT")
find_file(LINEFALL_BODY_LICENCE copyright REQUIRED NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-inter DOC "The licence of LINEFALL_BODY_FONT")

set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
add_custom_command(OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-Doutput=${embedded}"
    "-Ddisplay_font=${LINEFALL_DISPLAY_FONT}" "-Ddisplay_licence=${LINEFALL_DISPLAY_LICENCE}"
    "-Dbody_font=${LINEFALL_BODY_FONT}" "-Dbody_licence=${LINEFALL_BODY_LICENCE}"
    -P "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
  DEPENDS "${CMAKE_CURRENT_LIST_DIR}/embed.cmake" "${LINEFALL_DISPLAY_FONT}" "${LINEFALL_BODY_FONT}"
  COMMENT "Embedding the fonts" VERBATIM)

linefall_library(game USES linefall_session linefall_program sfml-graphics sfml-audio)
target_link_libraries(linefall_game PRIVATE Freetype::Freetype tomlplusplus::tomlplusplus)
target_sources(linefall_game PRIVATE "${embedded}")
set_source_files_properties("${embedded}" game/desktop/system.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# g++ 12 imagines overlapping copies inside std::string, in whichever files it happens to inline.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(linefall_game PRIVATE -Wno-restrict)
endif()
if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(linefall_game PRIVATE X11::X11)
endif()

linefall_program(linefall game/main.cpp USES linefall_game linefall_net)
