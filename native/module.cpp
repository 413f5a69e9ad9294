// The extension gtd_sdk._native. Each binding in native/ adds its names through one function.
#include <pybind11/pybind11.h>

void bind_blocks(pybind11::module_& module);
void bind_changes(pybind11::module_& module);
void bind_decode(pybind11::module_& module);
void bind_engine(pybind11::module_& module);
void bind_frames(pybind11::module_& module);
void bind_layout(pybind11::module_& module);
void bind_geometry(pybind11::module_& module);
void bind_plain(pybind11::module_& module);
void bind_reading(pybind11::module_& module);
void bind_result(pybind11::module_& module);
void bind_selection(pybind11::module_& module);
void bind_tracking(pybind11::module_& module);
void bind_verifier(pybind11::module_& module);
void bind_zoom(pybind11::module_& module);

PYBIND11_MODULE(_native, module) {
  module.doc() = "The native parts of gtd_sdk.";
  bind_blocks(module);
  bind_changes(module);
  bind_decode(module);
  bind_engine(module);
  bind_frames(module);
  bind_layout(module);
  bind_geometry(module);
  bind_plain(module);
  bind_reading(module);
  bind_result(module);
  bind_selection(module);
  bind_tracking(module);
  bind_verifier(module);
  bind_zoom(module);
}
