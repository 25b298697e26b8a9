find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB carried CONFIGURE_DEPENDS RELATIVE ${resources}
    ${resources}/datasets/*.csv ${resources}/lessons/*.lesson ${resources}/help/*.txt)
foreach(name IN LISTS carried)
    file(READ ${resources}/${name} text)
    string(APPEND entries "{\"${name}\", R\"carried(${text})carried\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/${name})
endforeach()
configure_file(carried.cpp.in carried.cpp @ONLY)

add_library(lab_core STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/carried.cpp)
add_library(LikelihoodLab::core ALIAS lab_core)
set_target_properties(lab_core PROPERTIES EXPORT_NAME core)
target_compile_features(lab_core PUBLIC cxx_std_23)
target_include_directories(lab_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/likelihood-lab>)
target_link_libraries(lab_core
    PUBLIC fmt::fmt
    PRIVATE Threads::Threads hwy::hwy_contrib hwy::hwy ${CSV_LIBRARY}
            "$<BUILD_INTERFACE:Boost::headers;Eigen3::Eigen;nlohmann_json::nlohmann_json>")

if(NOT MSVC)
    # Fused multiply-adds would make a seed's sample differ between processors, and would break
    # double-double arithmetic. The other flags let loops with branches and sums vectorise.
    target_compile_options(lab_core PRIVATE
        -ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd)
endif()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/LikelihoodLab)
install(TARGETS lab_core EXPORT LikelihoodLabTargets COMPONENT library)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/likelihood-lab/core
    COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT LikelihoodLabTargets NAMESPACE LikelihoodLab:: DESTINATION ${package} COMPONENT library)
install(FILES LikelihoodLabConfig.cmake DESTINATION ${package} COMPONENT library)
