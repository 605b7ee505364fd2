include_guard(GLOBAL)

# A folder as the start of a pattern for file(GLOB), in which brackets and stars would mean something.
function(_troupe_glob_of folder result)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
  set(${result} "${pattern}" PARENT_SCOPE)
endfunction()
