# Joins an ELF archive into one object in which only wick_ symbols are visible.
#   cmake -DCC=cc -DNM=nm -DOBJCOPY=objcopy -DARCHIVE=a.a [-DHELPERS=b.a] -DOUTPUT=a.o -P seal.cmake
# The object gets its own copy of the wk_ functions that it uses from HELPERS. libwick has no
# globals, so a copy does just what the original does.
cmake_minimum_required(VERSION 3.21)

macro(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE printed)
endmacro()

# C++'s groups are dissolved, or a linker might drop ours for another's that ours cannot see.
set(join "${CC}" -r -nostdlib -Wl,--force-group-allocation)
set(whole -Wl,--whole-archive "${ARCHIVE}" -Wl,--no-whole-archive)

if(HELPERS)
  run(${join} ${whole} -o "${OUTPUT}.own.o")
  run("${NM}" --undefined-only "${OUTPUT}.own.o")
  string(REGEX MATCHALL "wk_[A-Za-z0-9_]+" wanted "${printed}")
  list(TRANSFORM wanted PREPEND "-Wl,--undefined=")
  run(${join} -Wl,--gc-sections ${wanted} "${HELPERS}" -o "${OUTPUT}.helpers.o")
  # Public calls must go on reaching libwick itself.
  run("${OBJCOPY}" --wildcard --keep-global-symbol=wk_* "${OUTPUT}.helpers.o")
  set(whole "${OUTPUT}.own.o" "${OUTPUT}.helpers.o")
endif()
run(${join} ${whole} -o "${OUTPUT}.joined.o")
run("${OBJCOPY}" --wildcard --keep-global-symbol=wick_* "${OUTPUT}.joined.o" "${OUTPUT}")
file(REMOVE "${OUTPUT}.own.o" "${OUTPUT}.helpers.o" "${OUTPUT}.joined.o")
