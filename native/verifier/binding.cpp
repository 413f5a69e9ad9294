#include "frames/held_image.h"
#include "geometry/held_shapes.h"
#include "verifier/close_up.h"

namespace gtd::verifier {
namespace {

void draw_close_ups(const frames::Pixels& pixels, const py::object& shapes, float text_height, frames::Pixels column,
                    int height, engine::ThreadPool* pool) {
  constexpr int kInAPiece = 3;
  const HeldShapes held(shapes);
  const frames::Image image = frames::checked_image(pixels);
  const frames::Canvas canvas = frames::writable(column);
  const int pitch = canvas.height / std::max(held.view.size, 1);
  if (height < 1 || height > pitch || !(text_height >= 1 && text_height <= float(height)))
    throw py::value_error("The column has no room for close-ups of this height.");
  py::gil_scoped_release released;
  engine::share_out(pool, held.view.size, kInAPiece, [&](int first, int end) {
    for (int i = first; i < end; ++i)
      draw_close_up(image, held.view[i], text_height, {canvas.row(i * pitch), height, canvas.width, canvas.row_stride});
  });
}

}  // namespace
}  // namespace gtd::verifier

void bind_verifier(pybind11::module_& module) {
  namespace py = pybind11;
  module.def("draw_close_ups", &gtd::verifier::draw_close_ups, py::arg("image").noconvert(), py::arg("shapes"),
             py::arg("text_height"), py::arg("column").noconvert(), py::arg("height"), py::arg("pool"));
}
