#include "engine/engine.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "engine/isa.h"
#include "engine/lookahead.h"
#include "engine/waiting.h"

#ifdef GTD_X86
#include <xmmintrin.h>
#endif

namespace gtd::engine {
namespace {

// Subnormal numbers can cost a hundred cycles each, and all threads must round alike.
class FlushSubnormals {
#ifdef GTD_X86
 public:
  FlushSubnormals() { _mm_setcsr(0x9fc0); }
  ~FlushSubnormals() { _mm_setcsr(saved_); }

 private:
  const unsigned saved_ = _mm_getcsr();
#endif
};

struct alignas(kCacheLine) Counter {
  std::atomic<int> value{0};
};

}  // namespace

// In each phase a thread first takes chunks from its own share of the slots, whose data is in its
// cache, and then from the others'. Nobody waits for a thread that has not arrived.
class Engine::Run final : public Job {
 public:
  Run(const Engine& engine, const Request& request, Workspace& workspace, int threads,
      std::size_t most_kept)
      : engine_(engine),
        phases_(engine.schedule_.phases),
        request_(request),
        workspace_(workspace),
        threads_(threads) {
    place_tensors();
    reserve_memory(most_kept);
  }

  void work(int thread) noexcept override {
    [[maybe_unused]] const FlushSubnormals flushing;
    float* local = private_ + thread * private_floats_;
    Lookahead lookahead{};
    Context context{request_.image,
                    engine_.mean_,
                    engine_.scale_,
                    workspace_.blocks.grid(),
                    workspace_.tensors.data(),
                    shared_,
                    local,
                    0,
                    local + engine_.schedule_.local_floats,
                    &lookahead,
                    engine_.zeros_,
                    request_.outputs,
                    request_.as_bytes,
                    request_.patch,
                    request_.dimmed};
    for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
      Counter* counters = counters_ + phase * (threads_ + 1);
      const int total = workspace_.phase_blocks[phase];
      int done = 0;
      for (int turn = 0; turn < threads_; ++turn) {
        const int share = (thread + turn) % threads_;
        done += work_on_share(phases_[phase], total, share, counters[share].value, context);
      }
      meet(counters[threads_].value, done, total);
    }
  }

 private:
  void place_tensors() {
    const Schedule& schedule = engine_.schedule_;
    workspace_.tensors.clear();
    workspace_.phase_blocks.clear();
    for (const Phase& phase : phases_) {
      int most = 0;
      for (int index = phase.first_layer; index < phase.end_layer; ++index) {
        const Placement& placement = schedule.placements[index];
        const int reach = request_.patch ? placement.patch_reach : placement.reach;
        Tensor tensor{engine_.layers_[index].shape, placement.offset, placement.home == Home::local,
                      phase.global ? 1 : workspace_.blocks.within(reach)};
        if (placement.home == Home::shared)
          tensor.offset = schedule.global_floats + placement.offset * request_.count;
        workspace_.tensors.push_back(tensor);
        most = std::max(most, tensor.count);
      }
      workspace_.phase_blocks.push_back(most);
    }
  }

  void reserve_memory(std::size_t most_kept) {
    const Schedule& schedule = engine_.schedule_;
    const std::size_t counters = phases_.size() * (threads_ + 1);
    private_floats_ = schedule.local_floats + engine_.scratch_floats_;
    const std::size_t floats = threads_ * private_floats_ + schedule.global_floats +
                               request_.count * schedule.shared_floats;
    const std::size_t bytes = counters * sizeof(Counter) + floats * sizeof(float);
    if (workspace_.arena.size() < bytes) {
      workspace_.arena = Buffer();
      // With room to spare, so that a slowly growing mask does not allocate on every call.
      const std::size_t roomy = std::min(bytes + bytes / 2, most_kept / 16 * 15);
      workspace_.arena = Buffer(kExactAllocations ? bytes : std::max(bytes, roomy));
    }
    counters_ = reinterpret_cast<Counter*>(workspace_.arena.data());
    std::uninitialized_default_construct_n(counters_, counters);
    private_ = reinterpret_cast<float*>(counters_ + counters);
    shared_ = private_ + threads_ * private_floats_;
  }

  int work_on_share(const Phase& phase, int total, int share, std::atomic<int>& taken,
                    Context& context) const {
    // With few blocks, equal shares matter more than full register tiles.
    int granule = phase.granule;
    while (granule > 2 && 16 * granule * threads_ > total) granule = (granule + 1) / 2;
    const auto boundary = [&](long long shares) {
      const long long granules = (total + granule - 1) / granule;
      return std::min(total, int((granules * shares + threads_ - 1) / threads_) * granule);
    };
    const int start = boundary(share), size = boundary(share + 1) - start;
    Range ranges[kMaxRanges];
    int done = 0;
    while (taken.load(std::memory_order_relaxed) < size) {
      const int first = start + taken.fetch_add(phase.chunk, std::memory_order_relaxed);
      const int end = std::min(first + phase.chunk, start + size);
      if (first >= end) break;
      context.chunk_start = first;
      const int next_end = std::min(end + phase.chunk, start + size);
      *context.lookahead = plan_lookahead(phase, context, end, next_end, ranges);
      for (int index = phase.first_layer; index < phase.end_layer; ++index) {
        const int count = std::min(end, context.tensors[index].count) - first;
        if (count > 0) engine_.isa_.run(engine_.layers_[index], context, first, count);
      }
      done += end - first;
    }
    return done;
  }

  // Adds this thread's blocks to a phase's tally, and returns when that is complete.
  void meet(std::atomic<int>& tally, int done, int total) {
    if (done > 0 && (tally += done) == total)
      for_phase_.wake();
    else
      for_phase_.wait_until([&] { return tally == total; });
  }

  const Engine& engine_;
  const std::vector<Phase>& phases_;
  const Request& request_;
  Workspace& workspace_;
  const int threads_;
  Counter* counters_ = nullptr;  // for each phase: what is taken of each share, then the tally
  float *private_ = nullptr, *shared_ = nullptr;
  std::size_t private_floats_ = 0;
  WaitingRoom for_phase_;
};

Engine::Engine(const Program& program, const InstructionSet& isa)
    : isa_(isa), block_(program.block) {
  validate(program);
  for (int i = 0; i < kMaxLanes + 2; ++i) {
    mean_[i] = program.mean[i % 3];
    scale_[i] = program.scale[i % 3];
  }
  std::vector<PackedLayer> packed;
  std::size_t zero_floats = 0;
  for (int index = 0; index < int(program.layers.size()); ++index) {
    packed.push_back(pack(program, index, isa, constants_));
    scratch_floats_ = std::max(scratch_floats_, round_up(packed.back().scratch_floats, kMaxLanes));
    zero_floats = std::max(zero_floats, packed.back().zero_floats);
    Layer& layer = layers_.emplace_back(packed.back().layer);
    if (layer.kernel == Kernel::output) {
      layer.output = int(outputs_.size());
      outputs_.push_back(layer.shape);
    } else if (layer.kernel == Kernel::global_mean) {
      layer.output = pooled_channels_;
      pooled_channels_ += layer.shape.channels;
    }
  }
  zeros_ = constants_.allocate<float>(zero_floats);
  schedule_ = make_schedule(program, packed);
}

std::size_t Engine::bytes_per_block() const {
  std::size_t floats = schedule_.shared_floats;
  for (const Shape& shape : outputs_)
    floats += std::size_t(shape.channels) * shape.rows * shape.side;
  return floats * sizeof(float);
}

void Engine::run(const Request& request, ThreadPool& pool) const {
  if (std::min(request.image.height, request.image.width) < 0 ||
      std::max(request.image.height, request.image.width) > kMaxImageSide)
    throw std::invalid_argument("a side of the image exceeds " + std::to_string(kMaxImageSide));
  if (request.wanted < 0 || request.wanted > request.count)
    throw std::invalid_argument("wanted must be from 0 to the " + std::to_string(request.count) +
                                " blocks given, not " + std::to_string(request.wanted));
  std::unique_ptr<Workspace> workspace = pool.take_workspace();
  workspace->blocks.assign(request.blocks, request.count, request.wanted, request.image, block_);
  if (request.wanted > 0) {
    const int threads = std::clamp(request.count / 2, 1, pool.threads());
    Run run(*this, request, *workspace, threads, pool.most_kept());
    pool.run(run, threads);
  }
  pool.give_back(std::move(workspace));
}

}  // namespace gtd::engine
