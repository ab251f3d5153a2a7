# The page's own machine with nothing round it, for machine.mjs to time in Chromium.
add_executable(benchmark_machine machine.cpp)
arcade_product(benchmark_machine)
target_link_libraries(benchmark_machine PRIVATE arcade_machine)
target_link_options(benchmark_machine PRIVATE
  -sMODULARIZE -sEXPORT_NAME=createMachine -sENVIRONMENT=web -sFILESYSTEM=0 -sSINGLE_FILE --no-entry
  -sEXPORTED_FUNCTIONS=_outputOf -sEXPORTED_RUNTIME_METHODS=ccall)
