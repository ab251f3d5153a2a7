# Compiles files into a target. Included, it defines arcade_embed; run as a script, it writes the source.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  # arcade_embed(target TEMPLATE file.cpp.in ROOT folder FILES relative/path...)
  # The template's @ENTRIES@ becomes one `{"path", {"bytes", size}},` for each file.
  function(arcade_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TEMPLATE;ROOT" "FILES")
    cmake_path(GET arg_TEMPLATE STEM LAST_ONLY name)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    list(TRANSFORM arg_FILES PREPEND "${arg_ROOT}/" OUTPUT_VARIABLE inputs)
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DTEMPLATE=${arg_TEMPLATE}" "-DROOT=${arg_ROOT}" "-DFILES=${arg_FILES}"
        "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${inputs} "${arg_TEMPLATE}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Embedding files in ${name}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

cmake_policy(VERSION 3.25)
set(ENTRIES "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" hex HEX)
  file(SIZE "${ROOT}/${path}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND ENTRIES "      {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(READ "${TEMPLATE}" template)
string(REPLACE "@ENTRIES@" "${ENTRIES}" source "${template}")
file(WRITE "${OUTPUT}" "${source}")
