# Installs the manual with the files that it links to. Its links are written for the source tree, so each page is
# installed from a copy in which they follow the prefix's layout.

# _troupe_install_page(<page> <folder> [<regex> <replacement>]...): installs a page into a folder of the manual.
function(_troupe_install_page page folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${page}")
  file(READ "${PROJECT_SOURCE_DIR}/${page}" text)
  # By index, since a list would not split between unbalanced brackets.
  foreach(replacement RANGE 3 ${ARGC} 2)
    math(EXPR regex "${replacement} - 1")
    string(REGEX REPLACE "${ARGV${regex}}" "${ARGV${replacement}}" text "${text}")
  endforeach()
  file(WRITE "${PROJECT_BINARY_DIR}/manual/${page}" "${text}")
  install(FILES "${PROJECT_BINARY_DIR}/manual/${page}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/${folder}")
endfunction()

block()
  file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_DOCDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}/troupe")
  file(RELATIVE_PATH data "${CMAKE_INSTALL_FULL_DOCDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/troupe")
  set(up "\\(\\.\\./") # The start of a link that leaves docs/.

  file(GLOB pages CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/docs/*.md")
  foreach(page IN LISTS pages)
    _troupe_install_page("${page}" ""
      "\\[([^]]+)]${up}(benchmarks|CONTRIBUTING)[^)]*\\)" "\\1" # These are of no use without Troupe's source.
      "]${up}(generated/defs|tools)/" "]("
      "]${up}(CHANGELOG|llms-full|defs|examples|levels)" "](\\1"
      "]${up}(codegen|premade|viewer)" "](${data}/\\1"
      "]${up}runtime/include/troupe" "](${headers}")
  endforeach()
endblock()
_troupe_install_page(CHANGELOG.md "" "]\\(docs/" "](")

foreach(example balance board_game embed heist horde)
  install(DIRECTORY examples/${example} DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples"
          PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE PATTERN README.md EXCLUDE)
  _troupe_install_page(examples/${example}/README.md examples/${example} "\\.\\./docs/" "../")
endforeach()

install(DIRECTORY docs/ TYPE DOC PATTERN "*.md" EXCLUDE)
install(DIRECTORY defs levels TYPE DOC)
install(FILES NOTICES llms-full.txt generated/defs/classes.md TYPE DOC)
