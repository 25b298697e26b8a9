find_package(QCustomPlotQt6 REQUIRED)
find_library(GIF_LIBRARY cgif REQUIRED)
find_library(QUANTISER_LIBRARY imagequant REQUIRED)

# Figures are plain values, so they need no Qt.
file(GLOB figures CONFIGURE_DEPENDS figures/*.cpp)
add_library(lab_figures STATIC ${figures})
target_link_libraries(lab_figures PUBLIC lab_core)

# Apart from the rest because the build itself runs it, to typeset the built-in formulas.
add_library(lab_typesetter STATIC render/mathjax.cpp)
target_link_libraries(lab_typesetter PUBLIC lab_core Qt6::Core PRIVATE Qt6::Qml)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS render/* state/* pages/*)
list(FILTER sources EXCLUDE REGEX "render/mathjax")
add_library(lab_ui STATIC ${sources})
set_target_properties(lab_ui PROPERTIES AUTOMOC ON)
target_link_libraries(lab_ui
    PUBLIC lab_figures Qt6::Widgets
    PRIVATE lab_typesetter QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg ${GIF_LIBRARY} ${QUANTISER_LIBRARY}
    INTERFACE lab_resources)
