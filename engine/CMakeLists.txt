# Data files are compiled in, without their layout, so that the engine needs no I/O.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/*.json)
set(arrays "")
set(entries "")
foreach(file IN LISTS data_files)
  string(MAKE_C_IDENTIFIER ${file} name)
  set(compact ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(OUTPUT ${compact} DEPENDS ${PROJECT_SOURCE_DIR}/assets/${file}
    COMMAND python3 -m json.tool --compact --no-ensure-ascii ${PROJECT_SOURCE_DIR}/assets/${file} ${compact})
  list(APPEND compact_files ${compact})
  string(APPEND arrays "const char ${name}[] = {\n#embed \"${compact}\"\n};\n")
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
  COMPILE_OPTIONS "-Wno-c23-extensions;-Wno-c++11-narrowing" SKIP_PRECOMPILE_HEADERS ON OBJECT_DEPENDS "${compact_files}")

add_custom_target(compact-assets DEPENDS ${compact_files})

add_library(clipper STATIC ${clipper_SOURCE_DIR}/cpp/clipper.cpp)
target_include_directories(clipper SYSTEM PUBLIC ${clipper_SOURCE_DIR}/cpp)
target_compile_options(clipper PRIVATE -w -ffp-contract=off)

add_library(md4c STATIC ${md4c_SOURCE_DIR}/src/md4c.c)
target_include_directories(md4c SYSTEM PUBLIC ${md4c_SOURCE_DIR}/src)
# UTF-8 passes through whole. Its Unicode tables would only refine where emphasis may start.
target_compile_definitions(md4c PRIVATE MD4C_USE_ASCII)
target_compile_options(md4c PRIVATE -w)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# It has to be the first to include fmt.
list(FILTER sources EXCLUDE REGEX "/support/text.cpp$")
function(add_engine name)
  add_library(${name} STATIC support/text.cpp ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
  add_dependencies(${name} compact-assets)
  target_include_directories(${name} PUBLIC .)
  target_link_libraries(${name} PUBLIC conventions PRIVATE clipper md4c)
endfunction()

add_engine(engine)
if(NOT EMSCRIPTEN)
  compile_by_folder(engine ${sources})
else()
  # These refuse large inputs, or catch.
  add_by_unwinding(engine "support|tables|importing|commands" ${sources})
  target_include_directories(engine-plain PRIVATE .)
  target_link_libraries(engine-plain PRIVATE conventions clipper)
  target_compile_definitions(engine PRIVATE FMT_OPTIMIZE_SIZE=2)

  # For Node, where speed matters more than the size of a download.
  add_engine(fast-engine)
  compile_by_folder(fast-engine ${sources})
  target_compile_options(fast-engine PUBLIC -O2)
  target_link_options(fast-engine PUBLIC -O2)
endif()
