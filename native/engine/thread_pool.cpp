#include "engine/thread_pool.h"

#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>

#include "engine/waiting.h"

#ifndef _WIN32
#include <pthread.h>
#endif

namespace gtd::engine {
namespace {

// Most gaps between the runs of one call are shorter.
constexpr std::chrono::microseconds kLongSpin{400};

std::atomic<int> forks{0};

int fork_generation() {
#ifndef _WIN32
  [[maybe_unused]] static const int watching = pthread_atfork(nullptr, nullptr, [] { ++forks; });
#endif
  return forks;
}

}  // namespace

struct ThreadPool::State {
  const int generation = fork_generation();
  std::atomic<bool> taken{false}, closing{false};
  // These two belong to the caller who has taken the pool.
  std::vector<std::thread> workers;
  Job* job = nullptr;
  std::atomic<int> seats{0};     // threads that may still join the job
  std::atomic<int> finished{0};  // and those that have left it again
  std::atomic<int> expecting{0};
  WaitingRoom for_job, for_helpers;

  std::mutex kept_mutex;
  std::vector<std::unique_ptr<Workspace>> kept;  // the most recently used is last
  std::size_t kept_bytes = 0;

  void serve() {
    const auto is_called = [&] { return seats > 0 || closing; };
    while (!closing) {
      // It yields, since the core may be the one that the caller needs.
      spin_until([&] { return is_called() || expecting <= 0; }, kLongSpin, [] { std::this_thread::yield(); });
      for_job.sleep_until(is_called);
      int seat = seats;
      if (seat == 0 || !seats.compare_exchange_strong(seat, seat - 1)) continue;
      job->work(seat);
      ++finished;
      for_helpers.wake();
    }
  }

  void run(Job& new_job, int helpers) {
    try {
      while (int(workers.size()) < helpers) workers.emplace_back([this] { serve(); });
    } catch (const std::exception&) {
      // The system allows no more threads. Those that exist take over the rest's share.
    }
    job = &new_job;
    finished = 0;
    seats = helpers;
    for_job.wake(helpers);
    new_job.work(0);
    const int joined = helpers - seats.exchange(0);
    for_helpers.wait_until([&] { return finished == joined; });
  }
};

ThreadPool::ThreadPool(int threads, std::size_t most_kept)
    : threads_(threads), most_kept_(most_kept), state_(nullptr) {
  if (threads < 1 || threads > kMaxThreads)
    throw std::invalid_argument("threads must be from 1 to " + std::to_string(kMaxThreads) +
                                ", not " + std::to_string(threads));
  state_ = new State;
}

ThreadPool::~ThreadPool() {
  const std::unique_ptr<State> last(&state());
  last->closing = true;
  last->for_job.wake();
  for (std::thread& worker : last->workers) worker.join();
}

// A forked child has none of the parent's threads, and perhaps a mutex that one of them held. It
// abandons that state, which cannot even be destroyed safely.
ThreadPool::State& ThreadPool::state() {
  State* current = state_;
  if (current->generation == fork_generation()) return *current;
  auto fresh = std::make_unique<State>();
  return state_.compare_exchange_strong(current, fresh.get()) ? *fresh.release() : *current;
}

void ThreadPool::run(Job& job, int threads) {
  State& shared = state();
  if (threads <= 1 || shared.taken.exchange(true)) return job.work(0);
  shared.run(job, threads - 1);
  shared.taken = false;
}

void ThreadPool::expect_work(bool begins) { state().expecting += begins ? 1 : -1; }

std::unique_ptr<Workspace> ThreadPool::take_workspace() {
  State& shared = state();
  const std::lock_guard lock(shared.kept_mutex);
  if (shared.kept.empty()) return std::make_unique<Workspace>();
  std::unique_ptr<Workspace> workspace = std::move(shared.kept.back());
  shared.kept.pop_back();
  shared.kept_bytes -= workspace->bytes();
  return workspace;
}

void ThreadPool::give_back(std::unique_ptr<Workspace> workspace) {
  State& shared = state();
  const std::lock_guard lock(shared.kept_mutex);
  const std::size_t bytes = workspace->bytes();
  if (shared.kept_bytes + bytes > most_kept_) return;
  shared.kept.push_back(std::move(workspace));
  shared.kept_bytes += bytes;
}

std::size_t ThreadPool::kept_bytes() {
  State& shared = state();
  const std::lock_guard lock(shared.kept_mutex);
  return shared.kept_bytes;
}

}  // namespace gtd::engine
