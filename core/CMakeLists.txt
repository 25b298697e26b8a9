find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(lab_core STATIC ${sources})
target_include_directories(lab_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(lab_core
    PUBLIC fmt::fmt
    PRIVATE Threads::Threads Boost::headers Eigen3::Eigen hwy::hwy_contrib hwy::hwy ${CSV_LIBRARY})

if(NOT MSVC)
    # Fused multiply-adds would make a seed's sample differ between processors, and would break
    # double-double arithmetic. The other flags let loops with branches and sums vectorise.
    target_compile_options(lab_core PRIVATE
        -ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd)
endif()
