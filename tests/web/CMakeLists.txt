# Each script is one test of ctest's. They need Node.js, Chromium and the packages of package.json.
file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REGEX REPLACE "_test$" "" name "${name}")
  add_test(NAME Page.${name} COMMAND node "${script}")
  set_tests_properties(Page.${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "LINEFALL_BIN=$<TARGET_FILE_DIR:linefall-server>")
endforeach()
