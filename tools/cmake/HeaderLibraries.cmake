# The header-only libraries. serve.py and tests/run.py supply them in ARCADE_HEADERS; without that they come
# from their makers' tags.

include(FetchContent)
set(ARCADE_HEADERS "" CACHE PATH "A folder holding doctest/, nlohmann/ and boost/")

# Downloads a repository's tag without running its CMakeLists, and sets <name>_SOURCE_DIR.
macro(arcade_fetch name repository tag)
  FetchContent_Declare(${name}
    URL "https://github.com/${repository}/archive/refs/tags/${tag}.tar.gz" SOURCE_SUBDIR no-cmake)
  FetchContent_MakeAvailable(${name})
endmacro()

if(ARCADE_HEADERS)
  set(header_folders "${ARCADE_HEADERS}")
else()
  arcade_fetch(doctest doctest/doctest v2.5.2)
  arcade_fetch(json nlohmann/json v3.12.0)
  arcade_fetch(boost_config boostorg/config boost-1.91.0)
  arcade_fetch(boost_multiprecision boostorg/multiprecision boost-1.91.0)
  set(header_folders "${doctest_SOURCE_DIR}" "${json_SOURCE_DIR}/single_include"
    "${boost_config_SOURCE_DIR}/include" "${boost_multiprecision_SOURCE_DIR}/include")
endif()

target_include_directories(arcade_options SYSTEM INTERFACE ${header_folders})
# Standalone Multiprecision needs only Boost.Config, and aborts where it would have thrown.
target_compile_definitions(arcade_options INTERFACE BOOST_MP_STANDALONE)
