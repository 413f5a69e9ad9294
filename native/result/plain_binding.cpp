// Turns the parts of a result into dicts and lists for JSON: a page has some 30,000 such objects.
#include <memory>

#include "result/objects.h"

namespace gtd {
namespace {

py::object rounded(double number, double unit) { return owned(PyFloat_FromDouble(std::nearbyint(number * unit) / unit)); }

// A number, or nested sequences of them as lists.
py::object plain_numbers(const py::handle& value, double unit) {
  if (PyFloat_CheckExact(value.ptr())) return rounded(PyFloat_AS_DOUBLE(value.ptr()), unit);
  if (py::isinstance<py::array>(value)) {
    using Points = py::array_t<float, py::array::c_style>;
    const auto array = py::reinterpret_borrow<py::array>(value);
    if (!Points::check_(value) || array.ndim() != 2 || array.shape(1) != 2)
      return plain_numbers(value.attr("tolist")(), unit);
    const auto* numbers = static_cast<const float*>(array.data());
    py::list points(array.shape(0));
    for (py::ssize_t i = 0; i < array.shape(0); ++i) {
      py::list point(2);
      for (int axis : {0, 1}) PyList_SET_ITEM(point.ptr(), axis, rounded(*numbers++, unit).release().ptr());
      PyList_SET_ITEM(points.ptr(), i, point.release().ptr());
    }
    return points;
  }
  if (!PyTuple_Check(value.ptr()) && !PyList_Check(value.ptr()))
    return rounded(py::float_(py::reinterpret_borrow<py::object>(value)), unit);
  const py::tuple items(py::reinterpret_borrow<py::object>(value));
  py::list numbers(items.size());
  py::ssize_t i = 0;
  for (const py::handle item : items) PyList_SET_ITEM(numbers.ptr(), i++, plain_numbers(item, unit).release().ptr());
  return numbers;
}

// New lists of the same numbers.
py::object copied(const py::handle& list) {
  py::object copy = owned(PySequence_List(list.ptr()));
  for (py::ssize_t i = 0; i < PyList_GET_SIZE(copy.ptr()); ++i)
    if (PyObject* item = PyList_GET_ITEM(copy.ptr(), i); PyList_Check(item))
      PyList_SetItem(copy.ptr(), i, copied(item).release().ptr());
  return copy;
}

// One kind of part, and how each of its fields is given.
class Form {
 public:
  explicit Form(const py::dict& fields) : blank_(fields) {
    for (const auto& [name, how] : fields) {
      Field& field = fields_.emplace_back(Field{name, 0, nullptr});
      if (py::isinstance<py::dict>(how)) field.parts = std::make_unique<Form>(how.cast<py::dict>());
      else if (!how.is_none()) field.unit = std::pow(10.0, how.cast<int>());
    }
  }

  py::list plain(const py::handle& parts) const {
    const py::tuple all(py::reinterpret_borrow<py::object>(parts));
    py::list plain(all.size());
    py::ssize_t i = 0;
    for (const py::handle part : all) PyList_SET_ITEM(plain.ptr(), i++, plain_part(part).release().ptr());
    return plain;
  }

 private:
  struct Field {
    py::handle name;
    double unit;  // 0 for a field that stays as it is
    std::unique_ptr<Form> parts;
  };

  py::object plain_part(const py::handle& part) const {
    py::object plain = owned(PyDict_Copy(blank_.ptr())), before, numbers;
    for (const auto& [name, unit, parts] : fields_) {
      const py::object value = owned(PyObject_GetAttr(part.ptr(), name.ptr()));
      if (unit == 0 || value.is_none()) {
        plain[name] = parts ? py::object(parts->plain(value)) : value;
        continue;
      }
      // A straight shape's quad is its polygon.
      const bool repeats = value.is(before) && PyList_Check(numbers.ptr());
      plain[name] = numbers = repeats ? copied(numbers) : plain_numbers(value, unit);
      before = value;
    }
    return plain;
  }

  py::dict blank_;
  std::vector<Field> fields_;
};

py::list plain_parts(const py::sequence& parts, const py::dict& fields) {
  const CollectorPaused paused;
  return Form(fields).plain(parts);
}

}  // namespace
}  // namespace gtd

void bind_plain(pybind11::module_& module) {
  module.def("plain_parts", &gtd::plain_parts,
             "A dict for each part, of the fields named. Each has the decimals to round to, or None, or "
             "the fields of the parts that it holds.");
}
