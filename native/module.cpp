// The extension gtd_sdk._native. Each folder of native/ adds its names through one function.
#include <pybind11/pybind11.h>

PYBIND11_MODULE(_native, module) {
  module.doc() = "The native parts of gtd_sdk.";
}
