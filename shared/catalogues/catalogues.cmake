# Compiles each po/LOCALE.po, and embeds it under its tag: zh_CN.po becomes zh-CN.
find_program(LINEFALL_MSGFMT msgfmt REQUIRED)
linefall_library(catalogues USES linefall_language)

file(GLOB po_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
foreach(po IN LISTS po_files)
  cmake_path(GET po STEM locale)
  string(REPLACE "_" "-" tag "${locale}")
  set(mo "${CMAKE_CURRENT_BINARY_DIR}/${tag}.mo")
  add_custom_command(OUTPUT "${mo}"
    COMMAND "${LINEFALL_MSGFMT}" --no-hash --endianness=little --output-file "${mo}" "${po}"
    DEPENDS "${po}" COMMENT "Compiling po/${locale}.po" VERBATIM)
  list(APPEND mo_files "${tag}=${mo}")
endforeach()
linefall_embed(linefall_catalogues linefall::catalogues GZIP ${mo_files})
