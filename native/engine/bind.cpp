// The engine's Python binding. gtd_sdk.network is its only caller.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <climits>
#include <string>

#include "engine/engine.h"
#include "engine/isa.h"

namespace py = pybind11;

namespace gtd::engine {
namespace {

template <class Value>
struct Named {
  const char* name;
  Value value;
};

constexpr Named<Operation> kOperations[] = {
    {"convolution", Operation::convolution}, {"max_pool", Operation::max_pool},
    {"concat", Operation::concat},           {"shuffle", Operation::shuffle},
    {"bilinear", Operation::bilinear},       {"normalize", Operation::normalize},
    {"block_mean", Operation::block_mean},   {"global_mean", Operation::global_mean},
    {"convert", Operation::convert},         {"output", Operation::output},
};

constexpr Named<Pointwise> kSteps[] = {
    {"add", Pointwise::add},       {"multiply", Pointwise::multiply},
    {"affine", Pointwise::affine}, {"leaky", Pointwise::leaky},
    {"clamp", Pointwise::clamp},   {"sigmoid", Pointwise::sigmoid},
    {"swish", Pointwise::swish},   {"hard_swish", Pointwise::hard_swish},
    {"gelu", Pointwise::gelu},     {"gelu_tanh", Pointwise::gelu_tanh},
    {"dim", Pointwise::dim},
};

template <class Value, std::size_t Count>
Value look_up(const Named<Value> (&table)[Count], py::handle key) {
  const std::string name = py::str(key);
  for (const Named<Value>& entry : table)
    if (name == entry.name) return entry.value;
  throw py::value_error("the engine has no operation '" + name + "'");
}

std::string describe(py::handle value) { return py::repr(value); }

int to_int(py::handle value) {
  try {
    return value.cast<int>();
  } catch (const py::cast_error&) {
    throw py::value_error(describe(value) + " is not a 32-bit integer");
  }
}

std::vector<float> to_floats(py::object values) {
  const py::array_t<float, py::array::c_style | py::array::forcecast> array(std::move(values));
  return {array.data(), array.data() + array.size()};
}

std::vector<int> to_ints(py::handle values) {
  std::vector<int> numbers;
  for (py::handle value : values) numbers.push_back(to_int(value));
  return numbers;
}

template <class Value, std::size_t Count>
void assign(std::array<Value, Count>& to, const std::vector<Value>& from) {
  if (from.size() != Count)
    throw py::value_error("expected " + std::to_string(Count) + " values, not " +
                          std::to_string(from.size()));
  std::copy(from.begin(), from.end(), to.begin());
}

LayerSpec to_layer(py::handle from) {
  LayerSpec layer;
  layer.operation = look_up(kOperations, from.attr("operation"));
  layer.sources = to_ints(from.attr("sources"));
  layer.channels = to_int(from.attr("channels"));
  layer.side = to_int(from.attr("side"));
  layer.flat = to_int(from.attr("flat")) != 0;
  assign(layer.kernel, to_ints(from.attr("kernel")));
  assign(layer.dilation, to_ints(from.attr("dilation")));
  assign(layer.pad, to_ints(from.attr("pad")));
  layer.groups = to_int(from.attr("groups"));
  layer.depth_first = to_int(from.attr("depth_first")) != 0;
  assign(layer.parameters, to_floats(from.attr("parameters")));
  layer.weights = to_floats(from.attr("weights"));
  layer.bias = to_floats(from.attr("bias"));
  layer.quantum = from.attr("quantum").cast<float>();
  layer.zero = to_int(from.attr("zero"));
  for (py::handle step : py::list(from.attr("steps"))) {
    const py::object operand = step.attr("operand");
    layer.steps.push_back({look_up(kSteps, step.attr("operation")),
                           operand.is_none() ? kImage : to_int(operand),
                           to_floats(step.attr("values"))});
  }
  return layer;
}

py::list instruction_sets() {
  py::list names;
  for (auto set = supported_instruction_sets(); *set; ++set) names.append((*set)->name);
  return names;
}

const InstructionSet& to_instruction_set(const std::string& name) {
  for (auto set = supported_instruction_sets(); *set; ++set)
    if (name == (*set)->name) return **set;
  throw py::value_error("this CPU runs " + describe(instruction_sets()) + ", not '" + name + "'");
}

std::unique_ptr<Engine> make_engine(const py::list& layers, py::handle block, py::object mean,
                                    py::object scale, const std::string& isa) {
  Program program;
  program.block = to_int(block);
  assign(program.mean, to_floats(std::move(mean)));
  assign(program.scale, to_floats(std::move(scale)));
  for (py::handle layer : layers) program.layers.push_back(to_layer(layer));
  const InstructionSet& set = to_instruction_set(isa);
  const py::gil_scoped_release released;
  return std::make_unique<Engine>(program, set);
}

std::string describe_array(const py::array& array) {
  return std::string(py::str(array.dtype())) + " " + describe(array.attr("shape"));
}

Image to_image(const py::array& image) {
  if (!py::isinstance<py::array_t<std::uint8_t>>(image) || image.ndim() != 3 || image.shape(2) != 3)
    throw py::value_error("the image must be uint8 (height, width, 3), not " +
                          describe_array(image));
  if (image.size() > 0 && (image.strides(2) != 1 || (image.shape(1) > 1 && image.strides(1) != 3)))
    throw py::value_error("the pixels of a row must be packed, but the image's strides are " +
                          describe(image.attr("strides")) + "; copy it first");
  const auto side = [&](int axis) {
    return int(std::min<py::ssize_t>(image.shape(axis), INT_MAX));
  };
  return {static_cast<const std::uint8_t*>(image.data()), side(0), side(1), image.strides(0)};
}

py::list run(const Engine& engine, const py::array& image, const py::array& blocks,
             ThreadPool& pool, const py::object& wanted, bool as_bytes,
             const py::object& earlier_sum, int earlier_count, const py::object& dimmed) {
  if (!py::isinstance<py::array_t<std::int32_t>>(blocks) || blocks.ndim() != 2 ||
      blocks.shape(1) != 2 || blocks.shape(0) > INT_MAX)
    throw py::value_error("the blocks must be int32 (count, 2), not " + describe_array(blocks));
  constexpr int kAligned = py::detail::npy_api::NPY_ARRAY_ALIGNED_;
  const py::array_t<std::int32_t, py::array::c_style | kAligned> places(blocks);
  const int count = int(places.shape(0));
  Request request{to_image(image), places.data(), count, wanted.is_none() ? count : to_int(wanted),
                  nullptr,         as_bytes};
  const py::dtype type = as_bytes ? py::dtype::of<std::uint8_t>() : py::dtype::of<float>();
  py::list arrays;
  std::vector<void*> outputs;
  for (const Shape& shape : engine.outputs()) {
    py::array array(type,
                    {std::clamp(request.wanted, 0, count), shape.channels, shape.rows, shape.side});
    outputs.push_back(array.mutable_data());
    arrays.append(array);
  }
  request.outputs = outputs.data();
  std::vector<float> sum;
  Patch patch{};
  if (!earlier_sum.is_none()) {
    sum = to_floats(earlier_sum);
    const int channels = engine.pooled_channels();
    if (sum.size() != std::size_t(channels) || earlier_count < 0)
      throw py::value_error("the earlier means must be a sum of " + std::to_string(channels) +
                            " channels over zero or more blocks");
    py::array_t<float> means({std::clamp(request.wanted, 0, count), channels});
    patch = {sum.data(), earlier_count, means.mutable_data(), request.wanted, channels};
    request.patch = &patch;
    arrays.append(means);
  }
  py::array_t<bool, py::array::c_style | py::array::forcecast> flags;
  if (!dimmed.is_none()) {
    flags = dimmed;
    if (flags.size() != count) throw py::value_error("dimmed must hold one flag for each block");
    request.dimmed = flags.data();
  }
  {
    const py::gil_scoped_release released;
    engine.run(request, pool);
  }
  return arrays;
}

}  // namespace
}  // namespace gtd::engine

void bind_engine(py::module_& module) {
  using namespace gtd::engine;
  module.def("instruction_sets", instruction_sets, "Those that this CPU runs, fastest first.");
  module.def("has_integer_kernels",
             [](const std::string& isa) { return to_instruction_set(isa).integers != nullptr; });
  py::class_<ThreadPool>(module, "ThreadPool", "Sleeping threads; the caller's counts as one.")
      .def(py::init<int, std::size_t>(), py::arg("threads"), py::arg("most_kept") = kKeptBytes)
      .def("__enter__", [](ThreadPool& pool) { pool.expect_work(true); },
           "Inside, workers stay awake for a moment after each run, so that the next starts sooner.")
      .def("__exit__", [](ThreadPool& pool, const py::args&) { pool.expect_work(false); })
      .def_property_readonly("threads", &ThreadPool::threads)
      .def_property_readonly("kept_bytes", &ThreadPool::kept_bytes);
  py::class_<Engine>(module, "Engine", "A lowered network, packed for one instruction set.")
      .def(py::init(&make_engine))
      .def("run", run)
      .def_property_readonly("isa", &Engine::isa)
      .def_property_readonly("halo", &Engine::halo)
      .def_property_readonly("pooled_channels", &Engine::pooled_channels)
      .def_property_readonly("bytes_per_block", &Engine::bytes_per_block);
}
