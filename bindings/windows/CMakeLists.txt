# tilewise.dll, which needs only what comes with Windows.
add_library(tilewise_dll SHARED $<TARGET_OBJECTS:tilewise_entry> posix.c)
set_target_properties(tilewise_dll PROPERTIES OUTPUT_NAME tilewise PREFIX "")
target_link_libraries(tilewise_dll PRIVATE tilewise_api)
target_link_options(tilewise_dll PRIVATE -static LINKER:--wrap=qsort,--wrap=localeconv)
target_compile_options(tilewise_api PUBLIC -include ${CMAKE_CURRENT_SOURCE_DIR}/posix.h)

install(TARGETS tilewise_dll)
install(FILES ../c/tilewise.h TYPE INCLUDE)
