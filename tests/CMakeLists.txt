find_package(GTest REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost REQUIRED CONFIG)
find_library(GLPK_LIBRARY glpk REQUIRED)
include(GoogleTest)

function(add_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}-tests ${sources})
    set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name}-tests PRIVATE GTest::gmock ${ARGN})
    if(NOT MSVC)
        target_compile_options(${name}-tests PRIVATE -O1)
    endif()
    gtest_discover_tests(${name}-tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

add_tests(core lab_core GTest::gtest_main Boost::headers Eigen3::Eigen ${GLPK_LIBRARY})

target_compile_definitions(core-tests PRIVATE LAB_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_executable(example example/example.cpp)
target_link_libraries(example PRIVATE LikelihoodLab::core)

if(LAB_BUILD_APP)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(benchmark REQUIRED)

    add_tests(ui lab_ui Qt6::Test Qt6::Svg)

    add_tests(cli lab_core GTest::gtest_main Qt6::Gui)
    target_compile_definitions(cli-tests PRIVATE LAB_PROGRAM="$<TARGET_FILE:likelihood-lab>")
    add_dependencies(cli-tests likelihood-lab)

    file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(likelihood-lab-bench ${benchmarks})
    target_link_libraries(likelihood-lab-bench PRIVATE lab_ui benchmark::benchmark)
endif()
