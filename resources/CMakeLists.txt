# MathJax, from the lock file, as one script that QJSEngine can run.
find_program(NPM npm REQUIRED)
set(source ${CMAKE_CURRENT_SOURCE_DIR}/typesetter)
set(here ${CMAKE_CURRENT_BINARY_DIR})

add_custom_command(OUTPUT ${here}/node_modules/.package-lock.json
    COMMAND ${CMAKE_COMMAND} -E copy ${source}/package.json ${source}/package-lock.json .
    COMMAND ${NPM} ci --omit=dev --engine-strict --ignore-scripts --no-audit --no-fund
            --loglevel=error
    DEPENDS ${source}/package-lock.json
    COMMENT "Fetching MathJax")
add_custom_command(OUTPUT ${here}/mathjax.js
    COMMAND ${CMAKE_COMMAND} -E copy ${source}/typeset.js .
    COMMAND ${CMAKE_COMMAND} -E rm -f outlines.bin
    COMMAND ${NPM} exec --offline -- esbuild typeset.js --bundle --minify --target=es2016
            --global-name=typesetter "--alias:#default-font=@mathjax/mathjax-tex-font/cjs"
            --log-level=error --outfile=mathjax.js
    DEPENDS ${here}/node_modules/.package-lock.json ${source}/typeset.js
    VERBATIM)

add_library(lab_mathjax OBJECT)
target_link_libraries(lab_mathjax PRIVATE Qt6::Core)
qt_add_resources(lab_mathjax mathjax PREFIX / BASE ${here} FILES ${here}/mathjax.js)

add_executable(prepare-outlines typesetter/prepare.cpp $<TARGET_OBJECTS:lab_mathjax>)
target_link_libraries(prepare-outlines PRIVATE lab_figures lab_typesetter)
set_target_properties(prepare-outlines PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${here})
add_custom_command(OUTPUT ${here}/outlines.bin
    COMMAND prepare-outlines ${here}/outlines.bin
    DEPENDS prepare-outlines
    COMMENT "Typesetting the built-in formulas")

add_library(lab_files OBJECT)
target_link_libraries(lab_files PRIVATE Qt6::Core)
qt_add_resources(lab_files outlines PREFIX / BASE ${here} FILES ${here}/outlines.bin)
qt_add_resources(lab_files files PREFIX / FILES icon.svg)

# Everything that the program carries inside it.
add_library(lab_resources INTERFACE)
target_link_libraries(lab_resources
    INTERFACE $<TARGET_OBJECTS:lab_mathjax> $<TARGET_OBJECTS:lab_files>)
add_dependencies(lab_resources lab_mathjax lab_files)
