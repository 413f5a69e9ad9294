#include <pybind11/stl.h>

#include <cstring>

#include "frames/held_image.h"
#include "geometry/held_shapes.h"
#include "reading/review.h"
#include "reading/spelling.h"
#include "reading/strip.h"
#include "reading/words.h"

namespace gtd::reading {
namespace {

using engine::share_out;
using engine::ThreadPool;
using frames::Pixels;

constexpr int kStripsInAPiece = 1;

Track track_of(const Array<float>& ribbon) {
  if (ribbon.ndim() != 2 || ribbon.shape(1) != 2 || ribbon.shape(0) < 4 || ribbon.shape(0) % 2)
    throw py::value_error("A ribbon must have shape (2K, 2) with K >= 2.");
  return Track({checked_points(ribbon), int(ribbon.shape(0))});
}

void straighten_into(const Pixels& pixels, const Array<float>& ribbon, Pixels canvas) {
  straighten(frames::checked_image(pixels), track_of(ribbon), {0, 0}, frames::writable(canvas));
}

Pixels cut_crop(const Pixels& pixels, const Array<float>& ribbon, bool padded) {
  const Track track = track_of(ribbon);
  const Crop crop(track, padded);
  Pixels canvas({crop.height, crop.width, frames::kChannels});
  straighten(frames::checked_image(pixels), track, crop.margins, frames::writable(canvas));
  return canvas;
}

Pixels cut_strip(const Pixels& pixels, const Array<float>& ribbon) {
  const Strip strip(track_of(ribbon));
  Pixels canvas({kStripHeight, strip.width(), frames::kChannels});
  strip.draw(frames::checked_image(pixels), frames::writable(canvas));
  return canvas;
}

// Strips, end to end. Each starts a block, and an inactive block lies between two, so that a
// line reads the same whatever else is on the sheet.
class Sheet {
 public:
  // The tracks take the `views` in turn. Each is a stretch and a looseness.
  Sheet(const py::object& tracks, const std::vector<std::pair<float, float>>& views, float narrowing) : held_(tracks) {
    if (views.empty()) throw py::value_error("A sheet needs a view.");
    for (int i = 0; i < held_.view.size; ++i) {
      const auto [stretch, looseness] = views[i % views.size()];
      if (!(stretch > 0 && stretch < 4 && std::abs(looseness) < 0.3f)) throw py::value_error("The view is too extreme.");
      strips_.emplace_back(Track(held_.view[i]), View{stretch, looseness, narrowing});
    }
  }

  // How many strips from `first` on fill at most so many blocks; at least one.
  int fitting(int first, int blocks) const {
    int last = first + 1;
    for (blocks -= blocks_of(first); last < count(strips_) && (blocks -= blocks_of(last)) >= 0;) ++last;
    return last - first;
  }

  // The pixels, and the blocks that they fill.
  py::tuple draw(const Pixels& pixels, int first, int number, ThreadPool* pool) const {
    const std::vector<int> starts = starts_of(first, number);
    const Image image = frames::checked_image(pixels);
    Pixels sheet({kStripHeight, (starts.back() + number) * kStripHeight, frames::kChannels});
    Array<std::int32_t> blocks({starts.back(), 2});
    const Canvas canvas = frames::writable(sheet);
    std::int32_t* places = blocks.mutable_data();
    {
      py::gil_scoped_release released;
      share_out(pool, number, kStripsInAPiece, [&](int from, int to) {
        for (int i = from; i < to; ++i) {
          const Strip& strip = strips_[first + i];
          const Canvas own{canvas.pixels + std::ptrdiff_t{starts[i] + i} * kStripHeight * frames::kChannels,
                           kStripHeight, strip.width(), canvas.row_stride};
          strip.draw(image, own);
          const std::size_t rest = std::size_t(blocks_of(first + i) * kStripHeight - own.width) * frames::kChannels;
          for (int y = 0; y < kStripHeight; ++y) std::memset(own.row(y) + own.row_bytes(), kNeutral, rest);
          for (int block = starts[i]; block < starts[i + 1]; ++block) places[2 * block] = 0, places[2 * block + 1] = block + i;
        }
      }, 1);
    }
    return py::make_tuple(sheet, blocks);
  }

  // Each strip's kinds; and each letter's strip, character, span along its track and chance.
  py::tuple spell_out(const Array<float>& values, int first, int number, const Alphabet& alphabet,
                      const Context& context, ThreadPool* pool) const {
    if (!context.suits(alphabet.groups())) throw py::value_error("The context is for another alphabet.");
    const std::vector<int> starts = starts_of(first, number);
    const Outputs all{values.data(), alphabet.groups(), alphabet.features(), 0};
    const std::ptrdiff_t block_floats = all.channels() * kCellsInBlock;
    if (values.size() != starts.back() * block_floats) throw py::value_error("The outputs do not fit the strips.");
    std::vector<Spelling> spellings(number);
    {
      py::gil_scoped_release released;
      share_out(pool, number, kStripsInAPiece, [&](int from, int to) {
        for (int i = from; i < to; ++i) {
          Outputs own = all;
          own.values += starts[i] * block_floats;
          own.cells = (strips_[first + i].width() + kCell / 2) / kCell;
          spellings[i] = spell(own, alphabet, context);
        }
      }, 1);
    }
    std::vector<float> kinds, spans, chances;
    std::vector<std::int32_t> lines, characters;
    for (int i = 0; i < number; ++i) {
      kinds.insert(kinds.end(), spellings[i].kinds.begin(), spellings[i].kinds.end());
      for (const Letter& letter : spellings[i].letters) {
        lines.push_back(first + i);
        characters.push_back(letter.character);
        for (const float x : {letter.from, letter.to}) spans.push_back(strips_[first + i].station(x));
        chances.push_back(letter.chance);
      }
    }
    return py::make_tuple(Array<float>({number, kKinds}, kinds.data()), array_of(lines), array_of(characters),
                          Array<float>({count(lines), 2}, spans.data()), array_of(chances));
  }

 private:
  int blocks_of(int strip) const { return frames::divide_up(strips_.at(strip).width(), kStripHeight); }

  std::vector<int> starts_of(int first, int number) const {
    std::vector<int> starts{0};
    for (int i = 0; i < number; ++i) {
      starts.push_back(starts.back() + blocks_of(first + i));
      if (starts.back() > 1 << 18) throw py::value_error("Too many strips for one sheet.");
    }
    return starts;
  }

  HeldShapes held_;
  std::vector<Strip> strips_;
};

// gtd_sdk.reading.strips.Letters
using GivenLetters = std::tuple<Array<std::int32_t>, Array<std::uint32_t>, Array<float>, Array<float>>;

Glyphs glyphs_of(const GivenLetters& letters) {
  const auto& [lines, codes, spans, chances] = letters;
  if (codes.size() != lines.size() || chances.size() != lines.size() || spans.size() != 2 * lines.size())
    throw py::value_error("Each letter needs a line, a code, a span and a chance.");
  const Point* ends = checked_points(spans);
  Glyphs glyphs(lines.size());
  for (int i = 0; i < count(glyphs); ++i) glyphs[i] = {lines.data()[i], codes.data()[i], ends[i].x, ends[i].y, chances.data()[i]};
  return glyphs;
}

GivenLetters letters_of(const Glyphs& glyphs) {
  const int size = count(glyphs);
  GivenLetters letters{Array<std::int32_t>(size), Array<std::uint32_t>(size), Array<float>({size, 2}), Array<float>(size)};
  auto& [lines, codes, spans, chances] = letters;
  for (int i = 0; i < size; ++i) {
    lines.mutable_data()[i] = glyphs[i].line, codes.mutable_data()[i] = glyphs[i].code;
    spans.mutable_data()[2 * i] = glyphs[i].from, spans.mutable_data()[2 * i + 1] = glyphs[i].to;
    chances.mutable_data()[i] = glyphs[i].chance;
  }
  return letters;
}

// The words' outlines, lines, ranges of letters and confidences.
py::tuple words_of(const GivenLetters& letters, const py::object& text, const Array<float>& spans) {
  const HeldShapes tracks(text.attr("lines")), found(text.attr("words"));
  const Array<std::int32_t> line_of(text.attr("line_of"));
  if (count(line_of) != found.view.size || spans.size() != 2 * line_of.size())
    throw py::value_error("Each word needs a line and a span.");
  const auto* ends = reinterpret_cast<const Span*>(checked_points(spans));
  const Words words = part_words(glyphs_of(letters), {tracks.view, found.view, line_of.data(), ends});
  return py::make_tuple(arrays_of(words.outlines), array_of(words.line_of),
                        Array<std::int32_t>({count(words.line_of), 2}, words.ranges.data()), array_of(words.confidences));
}

// Keeps the outlines that its tracks point into.
struct HeldReview {
  HeldReview(const py::object& tracks, const GivenLetters& letters, const Array<bool>& wanted, float weight,
             float allowance, float share)
      : held(tracks), review(tracks_for(wanted), glyphs_of(letters), wanted.data(), weight, {allowance, share}) {}

  std::vector<Track> tracks_for(const Array<bool>& wanted) const {
    if (wanted.size() != held.view.size) throw py::value_error("Each track must be wanted or not.");
    std::vector<Track> tracks;
    for (int i = 0; i < held.view.size; ++i) tracks.emplace_back(held.view[i]);
    return tracks;
  }

  HeldShapes held;
  Review review;
};

template <class T>
std::vector<T> values_of(const Array<T>& array) {
  return {array.data(), array.data() + array.size()};
}

using GivenTable = std::tuple<Array<int>, int, Array<std::int8_t>, Array<std::uint16_t>, float>;

Context context_of(const std::array<GivenTable, Context::kTables>& given, float space) {
  std::array<Context::Table, Context::kTables> tables;
  for (int i = 0; i < Context::kTables; ++i) {
    const auto& [symbol_of, symbols, scores, next, unit] = given[i];
    tables[i] = {values_of(symbol_of), symbols, values_of(scores), values_of(next), unit};
  }
  return Context(std::move(tables), space);
}

}  // namespace
}  // namespace gtd::reading

void bind_reading(pybind11::module_& module) {
  namespace py = pybind11;
  namespace reading = gtd::reading;
  using gtd::Array;
  module.def("straighten", &reading::straighten_into, py::arg("image").noconvert(), py::arg("ribbon"),
             py::arg("canvas").noconvert());
  module.def("cut_crop", &reading::cut_crop, py::arg("image").noconvert(), py::arg("ribbon"), py::arg("padded") = true);
  module.def("cut_strip", &reading::cut_strip, py::arg("image").noconvert(), py::arg("ribbon"));
  module.def("part_words", &reading::words_of);
  py::class_<reading::Alphabet>(module, "Classifier")
      .def(py::init([](const Array<int>& sizes, const Array<std::int8_t>& vectors, const Array<float>& scales,
                       const Array<float>& biases) {
        using reading::values_of;
        return reading::Alphabet(values_of(sizes), values_of(vectors), values_of(scales), values_of(biases));
      }));
  py::class_<reading::Context>(module, "Context").def(py::init<>()).def(py::init(&reading::context_of));
  py::class_<reading::Sheet>(module, "Sheet")
      .def(py::init<const py::object&, const std::vector<std::pair<float, float>>&, float>())
      .def("fitting", &reading::Sheet::fitting)
      .def("draw", &reading::Sheet::draw)
      .def("spell", &reading::Sheet::spell_out);
  using reading::HeldReview;
  py::class_<HeldReview>(module, "Review")
      .def(py::init<const py::object&, const reading::GivenLetters&, const Array<bool>&, float, float, float>())
      .def("ask", [](HeldReview& self, float hopeless, float sure,
                     const std::vector<float>& besides) { return gtd::arrays_of(self.review.ask({hopeless, sure}, besides)); })
      .def("hear", [](HeldReview& self, const reading::GivenLetters& letters) { self.review.hear(reading::glyphs_of(letters)); })
      .def("verdict", [](const HeldReview& self) { return reading::letters_of(self.review.verdict()); });
}
