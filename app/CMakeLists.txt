find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(likelihood-lab ${sources})
target_link_libraries(likelihood-lab PRIVATE lab_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(likelihood-lab PRIVATE LAB_VERSION="${PROJECT_VERSION}")
