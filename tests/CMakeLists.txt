pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS core/*.c oracle/*.c api/*.c server/*.c)
file(GLOB http_sources CONFIGURE_DEPENDS http/*.c)

add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC tilewise_server PkgConfig::criterion PkgConfig::curl)
target_compile_definitions(test_support PUBLIC
  PROJECT_ROOT="${PROJECT_SOURCE_DIR}" TILEWISE_PROGRAM="$<TARGET_FILE:tilewise>")

add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests test_support PkgConfig::gmp)
add_executable(http_tests ${http_sources})
target_link_libraries(http_tests test_support)
add_dependencies(http_tests tilewise)
string(COMPARE NOTEQUAL "${TILEWISE_SANITIZE}" "" sanitized)
target_compile_definitions(http_tests PRIVATE SANITIZED=${sanitized})
add_subdirectory(library)
add_executable(fault_tests faults/allocations.c)
target_link_libraries(fault_tests test_support)
target_link_options(fault_tests PRIVATE LINKER:--wrap=malloc,--wrap=realloc,--wrap=free,--wrap=arena_alloc)
