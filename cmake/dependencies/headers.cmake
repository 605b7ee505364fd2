# troupe_headers: the libraries that are only headers, and so the same for every target. They come from the building
# system, by links in a folder of their own, since a cross compiler must not see the system's other headers.

set(links "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${links}")
foreach(library boost:libboost-dev CLI:libcli11-dev fast_float:libfast-float-dev rapidjson:rapidjson-dev utf8cpp:libutfcpp-dev)
  string(REPLACE ":" ";" library "${library}")
  list(POP_FRONT library folder package)
  find_file(TROUPE_${folder}_HEADERS ${folder} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT TROUPE_${folder}_HEADERS)
    message(FATAL_ERROR "Troupe needs the headers in ${folder}/. On Debian, install ${package}.")
  endif()
  file(CREATE_LINK "${TROUPE_${folder}_HEADERS}" "${links}/${folder}" SYMBOLIC)
endforeach()

add_library(troupe_headers INTERFACE)
target_include_directories(troupe_headers SYSTEM INTERFACE "${links}" "${links}/utf8cpp")
