# A program outside the project that uses the installed library.
cmake_minimum_required(VERSION 4.4)
project(Example LANGUAGES CXX)

find_package(LikelihoodLab REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE LikelihoodLab::core)
