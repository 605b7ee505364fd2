# cmake -DNPM=PROGRAM -DCOPY=FOLDER -P tasks.cmake -- install | bundle | bundle_static | bundle_tests | check
cmake_minimum_required(VERSION 3.25)

set(source "${CMAKE_CURRENT_LIST_DIR}")
set(tools "${COPY}/node_modules/.bin")
set(for_browsers --bundle --minify --format=esm --target=es2022 --log-level=warning)

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${COPY}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The copy has the repository's layout, so imports and the paths in errors are the same in both.
function(copy_sources folder)
  file(REMOVE_RECURSE "${COPY}/${folder}")
  file(COPY "${source}/../${folder}/" DESTINATION "${COPY}/${folder}" NO_SOURCE_PERMISSIONS
       FILES_MATCHING REGEX "\\.(ts|css)$")
endfunction()

function(task_install)
  file(COPY "${source}/package.json" "${source}/package-lock.json" DESTINATION "${COPY}" NO_SOURCE_PERMISSIONS)
  execute_process(COMMAND "${NPM}" ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
                  WORKING_DIRECTORY "${COPY}" RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "npm could not install the viewer's packages. To do without `view` and `play`, configure with "
                        "-DTROUPE_BUILD_VIEWER=OFF.")
  endif()
  file(TOUCH "${COPY}/installed")
endfunction()

# three.js, and the zstd decoder that comes with it, ask that their notices go wherever their code does.
function(read_licences result)
  file(READ "${COPY}/node_modules/three/LICENSE" three)
  file(READ "${COPY}/node_modules/three/examples/jsm/libs/zstddec.module.js" decoder)
  string(REGEX MATCH "BSD License.*SUCH DAMAGE\\." zstd "${decoder}")
  if(NOT zstd)
    message(FATAL_ERROR "The licence of zstd was not found in three.js's zstddec.module.js.")
  endif()
  set(${result} "three.js\n\n${three}\n${zstd}" PARENT_SCOPE)
endfunction()

# Sets `page`. It may load scripts from SCRIPT_SOURCES and connect to CONNECT_SOURCES, besides what it always may.
function(make_page entry SCRIPT_SOURCES CONNECT_SOURCES)
  copy_sources(viewer/src)
  run("${tools}/esbuild" main=viewer/src/${entry} style=viewer/src/style.css ${for_browsers} --outdir=bundle)
  file(READ "${COPY}/bundle/main.js" SCRIPT)
  file(READ "${COPY}/bundle/style.css" STYLE)
  read_licences(LICENCES)
  file(READ "${source}/src/page.html" template)
  string(CONFIGURE "${template}" page @ONLY)
  set(page "${page}" PARENT_SCOPE)
endfunction()

function(task_bundle_static)
  make_page(web/main.ts "'self'" "ws: wss:")
  # From the sources of three.js, only its vectors are taken.
  run("${tools}/esbuild" viewer/src/web/api.ts ${for_browsers} --alias:three=three/src/Three.Core.js
      --outfile=static/troupe.js)
  file(COPY "${source}/src/web/troupe.d.ts" "${source}/../NOTICES" DESTINATION "${COPY}/static" NO_SOURCE_PERMISSIONS)
  file(WRITE "${COPY}/static/index.html" "${page}")
endfunction()

function(task_bundle)
  make_page(main.ts "" "")
  file(WRITE "${COPY}/page.cpp"
       "#include <string_view>\n"
       "namespace troupe::detail {\n"
       "static constexpr char page[] = R\"troupe_page(${page})troupe_page\";\n"
       "std::string_view viewerPage() { return {page, sizeof page - 1}; }\n"
       "}\n")
endfunction()

function(task_bundle_tests)
  copy_sources(tests/viewer)
  run("${tools}/esbuild" tests/viewer/**/*.test.ts --bundle --platform=node --format=esm --external:playwright-core
      --outdir=bundle --out-extension:.js=.mjs --log-level=warning)
endfunction()

function(task_check)
  copy_sources(tests/viewer)
  file(COPY "${source}/tsconfig.json" DESTINATION "${COPY}/viewer" NO_SOURCE_PERMISSIONS)
  run("${tools}/tsc" --project viewer --noEmit)
endfunction()

math(EXPR last "${CMAKE_ARGC} - 1")
cmake_language(CALL "task_${CMAKE_ARGV${last}}")
