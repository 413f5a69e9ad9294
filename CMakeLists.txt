# Every build of native/. setup.py runs it for the extension, and .ci/native for the tests.
cmake_minimum_required(VERSION 3.25)
project(gtd_sdk LANGUAGES CXX)

set(GTD_EXTENSION "" CACHE STRING "The extension's file name; without one, only native_test is built")
set(GTD_PYBIND11_INCLUDE "" CACHE PATH "The folder of pybind11's headers")
set(GTD_PYTHON_INCLUDE "" CACHE PATH "The folder of Python's headers")
set(GTD_PYTHON_LIBRARY "" CACHE FILEPATH "Python's import library, on Windows")
set(GTD_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize= takes them")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR "$ENV{GTD_WERROR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

if(MSVC)
  # With the shared runtime, std::mutex crashes once an app has loaded an older msvcp140.dll.
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded)
  add_compile_options(/W3 /MP /bigobj /utf-8 /fp:precise)
  set(flags_avx2 /arch:AVX2)
  set(flags_avx2_vnni /arch:AVX2)
  set(flags_avx512 /arch:AVX512)
  set(flags_avx512_vnni /arch:AVX512)
else()
  # Left to the compiler, fusing would differ between the variants of one kernel.
  add_compile_options(-Wall -Wextra -Wno-psabi -g0 -ffp-contract=off)
  if(CMAKE_COMPILE_WARNING_AS_ERROR)
    add_compile_options(-Wpedantic)  # MSVC has none of GCC's extensions
  endif()
  set(flags_avx2 -mavx2 -mfma)
  set(flags_avx2_vnni ${flags_avx2} -mavxvnni)
  set(flags_avx512 -mavx512f -mavx512bw -mavx512vl -mfma)
  set(flags_avx512_vnni ${flags_avx512} -mavx512vnni)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(flags_dotprod -march=armv8.2-a+dotprod)
  elseif(NOT APPLE)  # there it is the default; zig's clang does not take such an -march
    set(flags_dotprod -Xclang -target-feature -Xclang +dotprod)
  endif()
endif()
if(GTD_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE -O1)
  add_compile_options(-g1 -fsanitize=${GTD_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${GTD_SANITIZE})
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} native/*.cpp)

# Removes the files that match from `sources`, and puts them in `result`.
macro(take_sources result pattern)
  set(${result} ${sources})
  list(FILTER ${result} INCLUDE REGEX ${pattern})
  list(FILTER sources EXCLUDE REGEX ${pattern})
endmacro()

take_sources(tests "^native/tests/")
take_sources(bindings "(bind[^/]*|/module)[.]cpp$")  # only these may include pybind11

set(architectures ${CMAKE_SYSTEM_PROCESSOR})
if(APPLE AND CMAKE_OSX_ARCHITECTURES)
  set(architectures ${CMAKE_OSX_ARCHITECTURES})
elseif(MSVC)
  set(architectures ${CMAKE_CXX_COMPILER_ARCHITECTURE_ID})
endif()
list(TRANSFORM architectures TOLOWER)
list(TRANSFORM architectures REPLACE "^(amd64|x64)$" x86_64)
list(TRANSFORM architectures REPLACE "^aarch64$" arm64)
list(LENGTH architectures slices)

# Only a file whose name ends in one of these ways may use the wider instructions.
set(endings_x86_64 avx2 avx2_vnni avx512 avx512_vnni)
set(endings_arm64 dotprod)
foreach(architecture IN LISTS architectures)
  foreach(ending IN LISTS endings_${architecture})
    set(files ${sources})
    list(FILTER files INCLUDE REGEX "_${ending}[.]cpp$")
    set(flags ${flags_${ending}})
    if(slices GREATER 1)  # one command compiles all slices of a universal binary
      list(TRANSFORM flags PREPEND "-Xarch_${architecture} ")
    endif()
    list(JOIN flags " " flags)
    set_source_files_properties(${files} PROPERTIES COMPILE_FLAGS "${flags}")
  endforeach()
endforeach()

find_package(Threads REQUIRED)
add_library(core OBJECT ${sources})
target_include_directories(core PUBLIC native)
target_link_libraries(core PUBLIC Threads::Threads)

add_executable(native_test EXCLUDE_FROM_ALL ${tests})
target_link_libraries(native_test PRIVATE core)

if(GTD_EXTENSION)
  add_library(extension MODULE ${bindings})
  set_target_properties(extension PROPERTIES PREFIX "" OUTPUT_NAME ${GTD_EXTENSION} SUFFIX "")
  # As one file, the bindings compile in a fifth of the time, so their local names must differ.
  set_target_properties(extension PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(extension SYSTEM PRIVATE ${GTD_PYBIND11_INCLUDE} ${GTD_PYTHON_INCLUDE})
  target_link_libraries(extension PRIVATE core)
  if(WIN32)
    target_link_libraries(extension PRIVATE ${GTD_PYTHON_LIBRARY})
  elseif(APPLE)
    target_link_options(extension PRIVATE LINKER:-undefined,dynamic_lookup)
    if(CMAKE_CROSSCOMPILING)  # zig cannot link a bundle, and Python loads a library as well
      set(CMAKE_SHARED_MODULE_CREATE_CXX_FLAGS -shared)
    endif()
  endif()
  install(TARGETS extension DESTINATION .)
endif()
