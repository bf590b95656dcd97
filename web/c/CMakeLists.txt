# The WebAssembly half of the npm package: wasm.js and wasm.wasm.
file(GLOB web_sources CONFIGURE_DEPENDS *.c)
add_executable(wick-web ${web_sources} small/libc.c)
set_target_properties(wick-web PROPERTIES OUTPUT_NAME wasm)
target_link_libraries(wick-web PRIVATE wick)
target_link_options(wick-web PRIVATE
  -Wno-version-check --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=[]
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,WebGPU
  -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz)
