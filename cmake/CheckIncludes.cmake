# linefall_check_includes(TARGET FILES file... USES target...)
# Makes the build fail if one of the files includes a header from a folder of ours that the target
# does not link, directly or through another. The build runs this same file as a script to check.
function(linefall_check_includes target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;USES")
  get_target_property(folders ${target} LINEFALL_FOLDER)
  foreach(used IN LISTS arg_USES)
    if(used MATCHES "^linefall_")
      get_target_property(inherited ${used} LINEFALL_LINKED_FOLDERS)
      list(APPEND folders ${inherited})
    endif()
  endforeach()
  list(FILTER folders EXCLUDE REGEX "-NOTFOUND$")
  list(REMOVE_DUPLICATES folders)
  set_target_properties(${target} PROPERTIES LINEFALL_LINKED_FOLDERS "${folders}")

  list(TRANSFORM arg_FILES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[a-z_]+(/|\\.)")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked")
  add_custom_command(OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-Dtarget=${target}" "-Dfolders=${folders}" "-Dfiles=${arg_FILES}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${arg_FILES} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Checking the includes of ${target}" VERBATIM)
  target_sources(${target} PRIVATE "${stamp}")
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

list(JOIN folders "|" linked)
foreach(file IN LISTS files)
  file(STRINGS "${file}" includes REGEX "^ *# *include *\"")
  foreach(include IN LISTS includes)
    if(NOT include MATCHES "\"(${linked})/" OR include MATCHES "\\.\\./")
      message(FATAL_ERROR "${file} has ${include}, but ${target} does not link that folder. "
        "Move the code, or add the folder to the target's USES")
    endif()
  endforeach()
endforeach()
