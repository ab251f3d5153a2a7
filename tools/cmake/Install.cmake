# `cmake --install` and `cpack`. engine/cli/web_files.cpp looks for the web files in share/glass-arcade/web.

set(data share/glass-arcade)
install(TARGETS arcade DESTINATION bin)
install(CODE "
  if(NOT EXISTS \"${PROJECT_SOURCE_DIR}/dist/index.html\")
    message(STATUS \"Building the web files, which `arcade package` needs\")
    execute_process(COMMAND python3 \"${PROJECT_SOURCE_DIR}/serve.py\" --build-only COMMAND_ERROR_IS_FATAL ANY)
  endif()")
install(DIRECTORY dist/ DESTINATION ${data}/web)
# The games are compiled in. These copies are for teachers to start their own from.
install(DIRECTORY assets/games DESTINATION ${data})
install(DIRECTORY docs DESTINATION ${data} OPTIONAL)
install(FILES LICENSE DESTINATION ${data})
install(FILES "${zlib_SOURCE_DIR}/LICENSE" DESTINATION ${data} RENAME LICENSE-zlib)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME glass-arcade)
set(CPACK_STRIP_FILES ON)
include(CPack)
