#include "geometry/held_shapes.h"
#include "layout/order.h"

namespace gtd::layout {
namespace {

py::tuple order_lines(const Array<float>& quads, const Array<int>& word_counts) {
  if (quads.size() != 8 * word_counts.size()) throw py::value_error("Each line needs a quad of shape (4, 2).");
  const Point* corners = checked_points(quads);
  std::vector<TextLine> lines;
  for (py::ssize_t i = 0; i < word_counts.size(); ++i) lines.push_back({Bar(corners + 4 * i), word_counts.data()[i]});
  const Reading reading = read_page(lines);
  return py::make_tuple(array_of(reading.lines), array_of(reading.paragraphs), array_of(reading.rows));
}

}  // namespace
}  // namespace gtd::layout

void bind_layout(pybind11::module_& module) {
  module.def("order_lines", &gtd::layout::order_lines);
}
