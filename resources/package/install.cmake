# The program with its desktop files, and the Debian package of them.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${share}/doc/likelihood-lab)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

install(TARGETS likelihood-lab COMPONENT program)

# The compiler's C++ library is newer than Debian 12's, so the program takes it along.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${CMAKE_STRIP} ${runtime} -o ${PROJECT_BINARY_DIR}/resources/libstdc++.so.6
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/resources/libstdc++.so.6 DESTINATION lib/likelihood-lab)
    set_target_properties(likelihood-lab PROPERTIES INSTALL_RPATH $ORIGIN/../lib/likelihood-lab)
endif()

install(FILES ${here}/likelihood-lab.desktop DESTINATION ${share}/applications)
install(FILES ${here}/likelihood-lab.xml DESTINATION ${share}/mime/packages)
install(FILES ${here}/app.likelihoodlab.lab.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/likelihood-lab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/../icon.svg RENAME likelihood-lab.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/copyright ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs})
install(FILES ${PROJECT_BINARY_DIR}/resources/node_modules/@mathjax/src/LICENSE
    RENAME LICENSE.MathJax DESTINATION ${docs})

set(CPACK_PACKAGE_NAME likelihood-lab)
set(CPACK_PACKAGE_CONTACT "The Likelihood Lab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "See why assuming a noise distribution is choosing a loss")
set(CPACK_PACKAGE_DESCRIPTION "Simulates and fits regressions under ten noises, with lessons and export to slides.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded at run time, so no scan of the program finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
include(CPack)
