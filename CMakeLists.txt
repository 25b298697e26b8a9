cmake_minimum_required(VERSION 4.4)
project(LikelihoodLab VERSION 0.1.0 LANGUAGES CXX)

option(LAB_BUILD_APP "Build the window and the command line, which need Qt" ON)
option(LAB_BUILD_TESTS "Build the tests and the benchmarks" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "This needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra)
endif()

include(GNUInstallDirs)
add_subdirectory(core)

if(LAB_BUILD_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg Qml)
    add_subdirectory(ui)
    add_subdirectory(resources)
    add_subdirectory(app)
    include(resources/package/install.cmake)
endif()

if(LAB_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
