# tilewise.wasm and Emscripten's loader for it. wasm.js hands the loader the bytes, so the loader
# needs no code for Node.
add_executable(tilewise_wasm ${entry_sources})
tilewise_link(tilewise_wasm)
set_target_properties(tilewise_wasm PROPERTIES OUTPUT_NAME tilewise)
target_link_options(tilewise_wasm PRIVATE
  --no-entry -O3
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sEXPORTED_FUNCTIONS=_tilewise_call_with,_tilewise_free,_tilewise_version,_malloc,_free)
