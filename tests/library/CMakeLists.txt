if(NOT TILEWISE_LIBRARY)
  return()
endif()

add_executable(library_tests guest.c failing_malloc.c ../support/json.c)
target_link_libraries(library_tests tilewise_static PkgConfig::criterion PkgConfig::jansson Threads::Threads)
target_compile_definitions(library_tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_options(library_tests PRIVATE LINKER:--wrap=malloc,--wrap=realloc)

add_executable(replay replay.c)
target_link_libraries(replay tilewise_shared Threads::Threads)
