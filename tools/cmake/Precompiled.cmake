# Precompiled standard headers, which cut the time to compile a small file to a third.
# CMake's own would live in the build folder, where the compiler cache could not share what depends on them.

set(ARCADE_PRECOMPILED "" CACHE PATH "A folder, shared between checkouts, for the Dev build's precompiled headers")

# arcade_precompile(target [HEADERS more...] [FLAGS flag...])
# FLAGS repeats the target's own options for optimisation and exceptions, with which the header must agree.
function(arcade_precompile target)
  if(NOT ARCADE_PRECOMPILED)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;FLAGS")
  set(lines algorithm array charconv cmath cstdint cstdio cstring functional map memory optional set span string
    string_view unordered_map unordered_set utility variant vector ${arg_HEADERS})
  list(TRANSFORM lines REPLACE "(.+)" "#include <\\1>\n")
  string(JOIN "" text ${lines})
  list(TRANSFORM header_folders PREPEND -isystem OUTPUT_VARIABLE includes)
  set(flags -std=c++20 ${CMAKE_CXX_FLAGS_DEV} -fno-rtti -ffp-contract=off ${includes} ${arg_FLAGS})

  string(SHA1 key "${CMAKE_CXX_COMPILER} ${CMAKE_CXX_COMPILER_VERSION} ${flags} ${text}")
  set(header "${ARCADE_PRECOMPILED}/${key}/precompiled.h")
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(output "${header}.gch")
    set(use -fpch-preprocess "SHELL:-include '${header}'")
  else()
    set(output "${header}.pch")
    set(use "SHELL:-include-pch '${output}'")
    list(APPEND flags -fpch-instantiate-templates -Xclang -fno-pch-timestamp)
  endif()

  file(LOCK "${ARCADE_PRECOMPILED}/${key}" DIRECTORY GUARD FUNCTION)
  if(NOT EXISTS "${output}")
    file(WRITE "${header}" "${text}")
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" ${flags} -x c++-header "${header}" -o "${output}.part"
      COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME "${output}.part" "${output}")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${output}")
  target_compile_options(${target} PRIVATE ${use})
endfunction()
