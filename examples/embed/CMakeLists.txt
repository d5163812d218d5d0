cmake_minimum_required(VERSION 3.22)
project(embed LANGUAGES CXX)

find_package(mobwise 0.1 REQUIRED COMPONENTS navigation mobs)

add_executable(first_path first_path.cpp)
target_link_libraries(first_path PRIVATE mobwise::navigation)

add_executable(host host.cpp)
target_link_libraries(host PRIVATE mobwise::mobs)
