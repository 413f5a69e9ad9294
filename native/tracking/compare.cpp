// A line is compared in chunks of a few characters, each aligned from where the last one lay, so
// that a slight turn or zoom does not add up along it. What is left after allowing for light,
// blur and a small warp is judged by its worst spot: an average would hide one changed character.
#include "tracking/compare.h"

#include <cstdlib>
#include <cstring>

#include "tracking/chunk.h"

namespace gtd::tracking {
namespace {

constexpr int kSearchX = kMostOverhang, kSearchY = 3;
constexpr float kMinCorrelation = 0.75f;
// The worst residual, as a share of the contrast: below the first it is no change, above the
// second it is one, and in between it must stand out of the noise.
constexpr float kAlwaysSame = 0.13f, kNeverSame = 0.185f;
constexpr float kNoisePeakOverMean = 6.0f;
// Among the many chunks of a long line, one will stand out by chance. But not from the peaks of the others.
constexpr float kNoisePeakOverOthers = 2.5f;

// Those limits are for small text, whose characters differ by a pixel or two. Larger text has
// sharper edges in its patch, which leave more residual, but its characters differ by more still.
float leniency(const Pose& pose) { return std::clamp(pose.thickness / 13, 0.7f, 2.2f); }

class Comparison {
 public:
  Comparison(const Patch& known, int contrast, const Patch& seen)
      : known_(known), seen_(seen), contrast_(static_cast<float>(contrast)) {
    // A box that grew may have grown around an accent.
    const int extra = std::clamp(seen.rows - known.rows, 0, 2);
    window_ = {kMarginX - 1, kMarginY - extra, 0, known.rows - 2 * (kMarginY - extra)};
    window_.width = std::min(kChunkWidth, known.cols - 2 * window_.x);
    dy_ = (seen.rows - known.rows) / 2;
    // What has left the frame is not compared. What has come into it is, and makes a new line.
    const int top = std::max({window_.y, seen.top - dy_, known.top <= kMarginY + 1 && extra == 0 ? known.top : 0});
    const int end = window_.y + window_.height;
    const int bottom = std::min({end, seen.bottom - dy_, known.bottom >= end - 1 && extra == 0 ? known.bottom : end});
    if (3 * (bottom - top) > window_.height) window_.y = top, window_.height = bottom - top;
  }

  std::optional<Ends> run() {
    if (!is_identical() && !search()) return std::nullopt;
    // Both boxes are covered, since a character added at an end lies in only one of them.
    window_.x = std::min(window_.x, kMarginX - dx_);
    Ends ends{};
    for (bool first = true;; first = false) {
      if (!chunk_matches(first)) return std::nullopt;
      if (first) ends.head = locate(kMarginX);
      int end = known_.cols - kMarginX + 1;
      if (window_.x + 2 * window_.width >= end) end = std::max(end, seen_.cols - kMarginX - dx_);
      if (window_.x + window_.width >= end) break;
      window_.x = std::min(window_.x + window_.width, end - window_.width);
    }
    if (doubted_ * static_cast<float>(chunks_ - 1) > kNoisePeakOverOthers * (peaks_ - doubted_) || (doubted_ > 0 && chunks_ < 4)) return std::nullopt;
    ends.tail = locate(known_.cols - kMarginX);
    return ends;
  }

 private:
  Window moved(int dx, int dy) const {
    return {window_.x + dx, window_.y + dy, window_.width, window_.height};
  }

  Point locate(int x) const {
    const Point at{static_cast<float>(x + dx_), static_cast<float>(known_.rows / 2 + dy_)};
    return seen_.in_frame(at + fraction_);
  }

  bool is_identical() const {
    if (!moved(dx_, dy_).fits(seen_, 0)) return false;
    for (int y = window_.y; y < window_.y + window_.height; ++y) {
      const std::int16_t *a = known_.row(y) + window_.x, *b = seen_.row(y + dy_) + window_.x + dx_;
      if (std::memcmp(a, b, window_.width * sizeof(*a)) != 0) return false;
    }
    return true;
  }

  // Finds the whole-sample offset of the first chunk: on a coarse grid, then around the best.
  bool search() {
    const Chunk wanted(known_, window_);
    const float spread = std::sqrt(wanted.energy());
    float best = 0;
    const auto probe = [&](int dx, int dy) {
      if (!moved(dx, dy).fits(seen_, 0)) return;
      const float correlation = wanted.likeness(seen_, moved(dx, dy)) / spread;
      if (correlation <= best) return;
      best = correlation;
      dx_ = dx;
      dy_ = dy;
    };
    const auto probe_around = [&](int x, int y) {
      for (int i = 0; i < 9; ++i) probe(x + i % 3 - 1, y + i / 3 - 1);
    };
    const int middle = dy_;
    probe_around(0, middle);
    if (best > 0.95f) return true;
    for (int dy = middle - kSearchY; dy <= middle + kSearchY; dy += kSearchY) {
      for (int dx = -kSearchX; dx <= kSearchX; dx += 2) probe(dx, dy);
    }
    probe_around(dx_, dy_);
    return best >= kMinCorrelation;
  }

  bool chunk_matches(bool first) {
    if (!window_.fits(known_, 1)) return false;
    ++chunks_;
    if (is_identical()) return true;
    const Chunk wanted(known_, window_);
    // A gap between words has no contrast of its own.
    const float contrast = std::max(wanted.range(), 0.35f * contrast_);
    for (int attempt = 0;; ++attempt) {
      if (!moved(dx_, dy_).fits(seen_, 0)) return false;
      const Chunk found(seen_, moved(dx_, dy_));
      if (first) gain_ = std::clamp(std::sqrt(found.energy() / wanted.energy()), 0.25f, 4.0f);
      const float always = kAlwaysSame * leniency(known_.pose) * contrast;
      const float never =
          always + (kNeverSame - kAlwaysSame) * std::min(leniency(known_.pose), 1.0f) * contrast;
      // Noise alone, without motion, is settled here for a fraction of the cost.
      if (const float peak = residual_of_gain(wanted, found, gain_).peak / gain_; peak < 0.7f * always) {
        fraction_ = {0, 0}, peaks_ += peak / contrast;
        return true;
      }
      const Fit fit = fit_warp(known_, window_, wanted, found, gain_, contrast);
      const int step_x = whole_step(fit.shift.x), step_y = whole_step(fit.shift.y);
      const float noise = kNoisePeakOverMean * fit.residual.mean;
      const float peak = fit.residual.peak / fit.gain, limit = std::clamp(noise / fit.gain, always, never);
      const bool is_last = attempt == 2 || (step_x == 0 && step_y == 0);
      // Light changes slowly along a line; a word that fades out is a change of text.
      const bool matches = peak <= (is_last ? never : limit) && fit.gain > 0.7f * gain_;
      dx_ += step_x;
      dy_ += step_y;
      if (matches) {
        fraction_ = fit.shift - Point{static_cast<float>(step_x), static_cast<float>(step_y)};
        gain_ = fit.gain, peaks_ += peak / contrast;
        if (peak > limit) doubted_ = std::max(doubted_, peak / contrast);
        return true;
      }
      if (is_last) return false;
    }
  }

  static int whole_step(float shift) { return (shift > 0.5f) - (shift < -0.5f); }

  const Patch &known_, &seen_;
  const float contrast_;
  Window window_{};       // the current chunk of `known_`
  int dx_ = 0, dy_ = 0;   // from there to the same text in `seen_`
  Point fraction_{0, 0};  // the rest of that offset
  float gain_ = 1;
  int chunks_ = 0;
  float peaks_ = 0, doubted_ = 0;  // as shares of the contrast: their sum, and the worst that was in doubt
};

}  // namespace

Ends ends_of(const Patch& patch) {
  const auto at = [&](int x) {
    return patch.in_frame({static_cast<float>(x), static_cast<float>(patch.rows / 2)});
  };
  return {at(kMarginX), at(patch.cols - kMarginX)};
}

std::optional<Ends> find_same_text(const Patch& known, int known_contrast, const Patch& seen) {
  return Comparison(known, known_contrast, seen).run();
}

}  // namespace gtd::tracking
