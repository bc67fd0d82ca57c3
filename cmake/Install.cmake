# cmake --install, and the Debian packages that cpack makes of its three components.
include(GNUInstallDirs)

# linefall_notices(COMPONENT PACKAGE): the notices, with the licences of what is compiled in.
function(linefall_notices component package)
  set(folder "${CMAKE_INSTALL_DATADIR}/doc/${package}")
  install(FILES docs/notices.md DESTINATION "${folder}" COMPONENT ${component})
  foreach(library IN LISTS ARGN ITEMS libcli11-dev libboost1.81-dev libboost-dev libfmt-dev
      libprotobuf-dev nlohmann-json3-dev)
    if(EXISTS "/usr/share/doc/${library}/copyright")
      file(REAL_PATH "/usr/share/doc/${library}/copyright" licence)
      install(FILES "${licence}" DESTINATION "${folder}/licences" RENAME "${library}"
        COMPONENT ${component})
    endif()
  endforeach()
endfunction()

install(TARGETS linefall-server COMPONENT server)
install(FILES deploy/linefall-server.service deploy/linefall-node@.service
  DESTINATION lib/systemd/system COMPONENT server)
install(FILES deploy/server.toml deploy/Caddyfile deploy/haproxy.cfg
  DESTINATION "${CMAKE_INSTALL_DATADIR}/linefall" COMPONENT server)
install(FILES docs/hosting.md docs/cluster.md docs/http.md docs/tournaments.md docs/moderation.md
  docs/upgrading.md
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/linefall-server" COMPONENT server)
set(in_the_page fonts-play fonts-inter libtomlplusplus-dev libutf8proc-dev libsodium-dev
  libqrcodegen-dev libc++-19-dev-wasm32 wasi-libc)
linefall_notices(server linefall-server libspdlog-dev libsqlitecpp-dev ${in_the_page})

install(TARGETS linefall-bot linefall-cli COMPONENT tools)
install(FILES docs/bots.md docs/protocol.md
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/linefall-tools" COMPONENT tools)
install(DIRECTORY proto/linefall DESTINATION "${CMAKE_INSTALL_DATADIR}/linefall/proto" COMPONENT tools)
linefall_notices(tools linefall-tools)

if(LINEFALL_GAME)
  install(TARGETS linefall COMPONENT game)
  install(FILES packaging/linefall.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications"
    COMPONENT game)
  install(FILES server/web/page/icon.svg RENAME linefall.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)
  install(FILES docs/playing.md docs/browser.md docs/rules.md docs/languages.md docs/practice.md
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/linefall"
    COMPONENT game)
  linefall_notices(game linefall ${in_the_page})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME linefall)
set(CPACK_PACKAGE_CONTACT "The Linefall project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-block game that people play together")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME linefall)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game: six modes, bots to spar with, and rooms of up to 100.")
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, with its web page, the game for browsers, and its systemd units.")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS linefall-tools)
set(CPACK_DEBIAN_TOOLS_DESCRIPTION "linefall-bot, the auto-player, and linefall-cli, the terminal tools.")
foreach(script postinst prerm postrm)
  list(APPEND CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/${script}")
endforeach()
include(CPack)
