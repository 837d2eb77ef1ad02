# tilewise.wasm and Emscripten's loader for it. index.js hands the loader the bytes, so the loader
# needs no code for Node.
add_executable(tilewise_wasm $<TARGET_OBJECTS:tilewise_entry>)
set_target_properties(tilewise_wasm PROPERTIES OUTPUT_NAME tilewise LINKER_LANGUAGE C)
target_link_libraries(tilewise_wasm tilewise_api)
target_link_options(tilewise_wasm PRIVATE
  --no-entry -O3 LINKER:--wrap=qsort
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB
  -sEXPORTED_FUNCTIONS=_tilewise_call_with,_tilewise_free,_tilewise_version,_malloc,_free)
