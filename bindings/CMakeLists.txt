# The library: the functions of tilewise.h over api/ and core/, linked in each platform's way.
include(GNUInstallDirs)

add_library(tilewise_entry OBJECT c/tilewise.c c/sort.c c/without_tables.c)
target_link_libraries(tilewise_entry PRIVATE tilewise_api)
target_compile_definitions(tilewise_entry PRIVATE TILEWISE_VERSION="${PROJECT_VERSION}")
target_compile_options(tilewise_entry PRIVATE ${warnings})

if(EMSCRIPTEN)
  add_subdirectory(js)
elseif(WIN32)
  add_subdirectory(windows)
else()
  add_subdirectory(c)
endif()
