set(CMAKE_EXECUTABLE_SUFFIX .mjs)
# The default stack is 64 KB, and overflows silently.
add_link_options(-lembind -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 --no-entry)

add_executable(headless headless/bindings.cpp)
target_link_libraries(headless PRIVATE engine)
target_link_options(headless PRIVATE -sENVIRONMENT=node)
