#include "layout/assign.h"
#include "layout/held_shapes.h"
#include "layout/order.h"

namespace gtd::layout {
namespace {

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

Array<bool> vouched_words(const py::object& words, const py::object& lines, float lone_word_score,
                          float lone_line_score) {
  const std::vector<bool> vouched =
      find_vouched(HeldShapes(words).view, HeldShapes(lines).view, lone_word_score, lone_line_score);
  Array<bool> result(count(vouched));
  std::copy(vouched.begin(), vouched.end(), result.mutable_data());
  return result;
}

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

void bind_layout(pybind11::module_& module) {
  module.def("vouched_words", &gtd::layout::vouched_words);
  module.def("build_lines", &gtd::layout::build_lines);
  module.def("order_lines", &gtd::layout::order_lines);
}
