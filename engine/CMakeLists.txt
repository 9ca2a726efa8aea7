# Data files are compiled in, so that the engine needs no I/O.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/*.json)
set(arrays "")
set(entries "")
foreach(file IN LISTS data_files)
  string(MAKE_C_IDENTIFIER ${file} name)
  string(APPEND arrays "const char ${name}[] = {\n#embed \"${PROJECT_SOURCE_DIR}/assets/${file}\"\n};\n")
  string(APPEND entries "{\"${file}\", {${name}, sizeof ${name}}},\n")
endforeach()
file(CONFIGURE OUTPUT assets.cpp CONTENT [[
#include "support/assets.h"
namespace {
@arrays@
const tenfoot::Asset all[] = {@entries@};
}
std::span<const tenfoot::Asset> tenfoot::embeddedAssets() { return all; }
]] @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/assets.cpp PROPERTIES
  COMPILE_OPTIONS "-Wno-c23-extensions;-Wno-c++11-narrowing" SKIP_PRECOMPILE_HEADERS ON)

add_library(clipper STATIC ${clipper_SOURCE_DIR}/cpp/clipper.cpp)
target_include_directories(clipper SYSTEM PUBLIC ${clipper_SOURCE_DIR}/cpp)
target_compile_options(clipper PRIVATE -w -ffp-contract=off)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
function(add_engine name)
  add_library(${name} STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
  # text.cpp has to be the first to include fmt.
  list(FILTER sources EXCLUDE REGEX "/support/text.cpp$")
  compile_by_folder(${name} ${sources})
  target_include_directories(${name} PUBLIC .)
  target_link_libraries(${name} PUBLIC conventions PRIVATE clipper)
  target_precompile_headers(${name} PRIVATE ${common_headers})
endfunction()

add_engine(engine)
if(EMSCRIPTEN)
  # For Node, where speed matters more than the size of a download.
  add_engine(fast-engine)
  target_compile_options(fast-engine PUBLIC -O2)
  target_link_options(fast-engine PUBLIC -O2)
endif()
