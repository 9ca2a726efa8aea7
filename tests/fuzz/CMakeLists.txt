add_executable(fuzzer fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE engine)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
