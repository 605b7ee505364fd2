# The libraries that the runtime links, as the system has them. The installed package includes this file too, since the
# runtime is static. Imported targets are global, so that a game in another directory can link them.

# Makes troupe::<name> from a header and libraries. `package` is Debian's, to be named if it is missing.
function(_troupe_import name header package)
  if(TARGET troupe::${name})
    return()
  endif()
  find_path(TROUPE_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
  set(paths "")
  foreach(library IN LISTS ARGN)
    find_library(TROUPE_${library}_LIBRARY ${library})
    list(APPEND paths "${TROUPE_${library}_LIBRARY}")
  endforeach()
  if(NOT TROUPE_${name}_INCLUDE_DIR OR paths MATCHES "-NOTFOUND")
    message(FATAL_ERROR "Troupe needs ${name}. On Debian, install ${package}.")
  endif()
  add_library(troupe::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(troupe::${name} INTERFACE "${TROUPE_${name}_INCLUDE_DIR}")
  target_link_libraries(troupe::${name} INTERFACE ${paths})
endfunction()

_troupe_import(bullet btBulletDynamicsCommon.h libbullet-dev LinearMath)
_troupe_import(format fmt/format.h libfmt-dev fmt)
_troupe_import(mbed mbedtls/ssl.h libmbedtls-dev mbedtls mbedx509 mbedcrypto)
_troupe_import(recastnavigation Recast.h librecast-dev Recast)
_troupe_import(xxhash xxhash.h libxxhash-dev xxhash)
_troupe_import(yaml yaml-cpp/yaml.h libyaml-cpp-dev yaml-cpp)
_troupe_import(zstd zstd.h libzstd-dev zstd)
