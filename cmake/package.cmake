# `cpack` makes a tarball of what `cmake --install` installs, and `cpack -G DEB` a Debian package; see docs/installing.md.

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "") # It would pack the build folders too; `git archive` does not.
set(CPACK_PACKAGE_VENDOR "")
set(CPACK_PACKAGE_CONTACT Troupe) # A .deb must name a maintainer.
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_FILE_NAME "troupe-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION "Its static libraries, headers, class generator and CMake package, and a game to start from.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_NAME libtroupe-dev)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ninja-build | make")
# The libraries are static, so it is a game's build that needs these.
set(depends "cmake (>= 3.25)" "g++ (>= 4:12) | clang-19" "python3 (>= 3.10)" python3-jinja2 python3-ruamel.yaml
            libbullet-dev libfmt-dev libmbedtls-dev librecast-dev libxxhash-dev libyaml-cpp-dev libzstd-dev)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
