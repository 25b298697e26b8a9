# The program with its desktop files, and the Debian package of them.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${share}/doc/likelihood-lab)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

install(TARGETS likelihood-lab COMPONENT program)
install(FILES ${here}/likelihood-lab.desktop DESTINATION ${share}/applications)
install(FILES ${here}/likelihood-lab.xml DESTINATION ${share}/mime/packages)
install(FILES ${here}/app.likelihoodlab.lab.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/likelihood-lab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/../icon.svg RENAME likelihood-lab.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/copyright ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs})
install(FILES ${PROJECT_BINARY_DIR}/resources/node_modules/mathjax-full/LICENSE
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
