# Sets `variable` to a file's bytes and a final zero, as the items of a C array. Not a string,
# because MSVC limits the length of a literal.
function(wick_read_as_c path variable)
  file(READ "${path}" bytes HEX)
  string(REPEAT "0x..," 20 row)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(REGEX REPLACE "(${row})" "\\1\n" bytes "${bytes}")
  set(${variable} "${bytes}0" PARENT_SCOPE)
endfunction()
