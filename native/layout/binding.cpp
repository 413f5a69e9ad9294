#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include "layout/assign.h"
#include "layout/order.h"
#include "layout/overlaps.h"

namespace py = pybind11;

namespace gtd::layout {
namespace {

template <class T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

const Point* checked_points(const Array<float>& coordinates) {
  // Sorting needs an order, which NaN and overflowing products do not have.
  const float* data = coordinates.data();
  int bad = 0;
  for (py::ssize_t i = 0, size = coordinates.size(); i < size; ++i)
    bad |= !(std::abs(data[i]) < 1e9f);
  if (bad) throw py::value_error("Coordinates must be finite and below 1e9.");
  return reinterpret_cast<const Point*>(data);
}

// Checks a gtd_sdk.shapes.Shapes, and keeps its arrays alive for the view.
struct HeldShapes {
  Array<float> points, quads, scores;
  Array<std::int32_t> starts;
  Shapes view;

  explicit HeldShapes(const py::object& shapes)
      : points(shapes.attr("points")),
        quads(shapes.attr("quads")),
        scores(shapes.attr("scores")),
        starts(shapes.attr("starts")),
        view{checked_points(points), starts.data(), checked_points(quads), scores.data(),
             count(scores)} {
    bool valid = count(starts) == view.size + 1 && quads.size() == 8 * scores.size() &&
                 view.starts[0] == 0 && view.starts[view.size] == points.size() / 2;
    for (int i = 0; valid && i < view.size; ++i) valid = view.starts[i + 1] - 4LL >= view.starts[i];
    if (!valid) {
      throw py::value_error("Shapes needs a quad, a score and four or more points per outline.");
    }
  }
};

py::tuple overlaps(const py::object& a, const py::object& b) {
  const std::vector<Overlap> found = find_overlaps(HeldShapes(a).view, HeldShapes(b).view);
  Array<std::int32_t> index_a(count(found)), index_b(count(found));
  Array<float> areas(count(found));
  for (int i = 0; i < count(found); ++i) {
    index_a.mutable_data()[i] = found[i].a;
    index_b.mutable_data()[i] = found[i].b;
    areas.mutable_data()[i] = found[i].area;
  }
  return py::make_tuple(index_a, index_b, areas);
}

Array<float> areas(const py::object& shapes) {
  const HeldShapes held(shapes);
  Array<float> result(held.view.size);
  for (int i = 0; i < held.view.size; ++i) result.mutable_data()[i] = area(held.view[i]);
  return result;
}

// Fills a frozen, slotted dataclass as its __init__ would, which is too slow for a full page.
template <std::size_t kFields>
class Factory {
 public:
  explicit Factory(const py::type& type) : type_(reinterpret_cast<PyTypeObject*>(type.ptr())) {
    const py::tuple names = type.attr("__slots__");
    if (names.size() != kFields) throw py::type_error("The class has other fields than expected.");
    for (std::size_t i = 0; i < kFields; ++i) slots_[i] = type.attr(names[i]);
  }

  template <class... Values>
  py::object operator()(const Values&... values) const {
    static_assert(sizeof...(Values) == kFields);
    auto object = py::reinterpret_steal<py::object>(type_->tp_alloc(type_, 0));
    if (!object) throw py::error_already_set();
    const py::object* slot = slots_;
    for (PyObject* value : {values.ptr()...}) {
      PyObject* descriptor = (slot++)->ptr();
      if (Py_TYPE(descriptor)->tp_descr_set(descriptor, object.ptr(), value) < 0) {
        throw py::error_already_set();
      }
    }
    return object;
  }

 private:
  PyTypeObject* type_;
  py::object slots_[kFields];
};

struct Fields {
  py::object polygon, quad, box, score;
};

// Gives each shape read-only views of one private copy of the coordinates.
class FieldSource {
 public:
  explicit FieldSource(const HeldShapes& shapes)
      : shapes_(shapes.view), quads_(Array<float>({shapes_.size, 4, 2}, shapes.quads.data())) {
    quads_.attr("setflags")(false);
  }

  Fields operator[](int i) const {
    const Outline outline = shapes_[i];
    const Box box = outline.box();
    const auto quad = py::reinterpret_steal<py::object>(PySequence_GetItem(quads_.ptr(), i));
    if (!quad) throw py::error_already_set();
    py::object polygon = quad;
    if (outline.size > 4) {
      polygon = Array<float>({outline.size, 2}, &outline.points->x);
      polygon.attr("setflags")(false);
    }
    return {polygon, quad, py::make_tuple(box.x.low, box.y.low, box.x.high, box.y.high),
            py::float_(shapes_.scores[i])};
  }

 private:
  Shapes shapes_;
  py::object quads_;
};

py::list build_lines(const py::object& word_shapes, const py::object& line_shapes,
                     float lone_word_score, float lone_line_score, const py::type& word_type,
                     const py::type& line_type) {
  const HeldShapes words(word_shapes), lines(line_shapes);
  const Assignment assigned =
      assign_words(words.view, lines.view, lone_word_score, lone_line_score);
  const FieldSource word_fields(words), line_fields(lines);
  const auto fields = [&](int shape) {
    return shape < words.view.size ? word_fields[shape] : line_fields[shape - words.view.size];
  };
  const Factory<4> make_word(word_type);
  const Factory<6> make_line(line_type);
  py::list result(assigned.lines.size());
  for (int i = 0; i < count(assigned.lines); ++i) {
    const int first = assigned.starts[i], size = assigned.starts[i + 1] - first;
    py::tuple members(size);
    for (int k = 0; k < size; ++k) {
      const Fields word = fields(assigned.words[first + k]);
      members[k] = make_word(word.polygon, word.quad, word.box, word.score);
    }
    const Fields line = fields(assigned.lines[i]);
    result[i] = make_line(line.polygon, line.quad, line.box, line.score, members, py::none());
  }
  return result;
}

py::tuple order_lines(const py::sequence& sequence, const py::type& paragraph_type) {
  const py::tuple objects(sequence);
  const py::str quad_name("quad"), words_name("words");
  std::vector<TextLine> lines;
  for (const py::handle line : objects) {
    const Array<float> quad(line.attr(quad_name));
    if (quad.size() != 8) throw py::value_error("A line's quad must have shape (4, 2).");
    lines.push_back({Bar(checked_points(quad)), static_cast<int>(py::len(line.attr(words_name)))});
  }
  const Reading reading = read_page(lines);
  const Factory<1> make_paragraph(paragraph_type);
  py::tuple paragraphs(reading.starts.size() - 1);
  for (int i = 0; i < count(paragraphs); ++i) {
    const int first = reading.starts[i], size = reading.starts[i + 1] - first;
    py::tuple members(size);
    for (int k = 0; k < size; ++k) members[k] = objects[reading.lines[first + k]];
    paragraphs[i] = make_paragraph(members);
  }
  return paragraphs;
}

}  // namespace
}  // namespace gtd::layout

void bind_layout(py::module_& module) {
  module.def("overlaps", &gtd::layout::overlaps);
  module.def("areas", &gtd::layout::areas);
  module.def("build_lines", &gtd::layout::build_lines);
  module.def("order_lines", &gtd::layout::order_lines);
}
