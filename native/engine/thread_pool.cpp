#include "engine/thread_pool.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <string>
#include <system_error>
#include <thread>

#include "engine/isa.h"

#ifdef GTD_X86
#include <emmintrin.h>
#endif
#ifndef _WIN32
#include <pthread.h>
#endif

namespace gtd::engine {
namespace {

std::atomic<int> forks{0};

int fork_generation() {
#ifndef _WIN32
  [[maybe_unused]] static const int watching = pthread_atfork(nullptr, nullptr, [] { ++forks; });
#endif
  return forks;
}

}  // namespace

bool spin_until(const std::atomic<int>& value, int ready) {
  if (value == ready) return true;
  // About as long as one chunk of work, or as falling asleep and being woken.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(60);
  do {
#ifdef GTD_X86
    _mm_pause();
#endif
    if (value == ready) return true;
  } while (std::chrono::steady_clock::now() < deadline);
  return false;
}

struct ThreadPool::State {
  const int generation = fork_generation();
  std::mutex mutex;
  std::condition_variable posted, left;
  std::vector<std::thread> workers;
  Job* job = nullptr;
  int next_thread = 0, job_threads = 0;
  std::atomic<int> helping{0};
  bool taken = false, closing = false;
  std::vector<std::unique_ptr<Workspace>> kept;  // the most recently used is last
  std::size_t kept_bytes = 0;

  void serve() {
    std::unique_lock lock(mutex);
    for (;;) {
      posted.wait(lock, [&] { return closing || (job && next_thread < job_threads); });
      if (closing) return;
      Job* joined = job;
      const int thread = next_thread++;
      ++helping;
      lock.unlock();
      joined->work(thread);
      lock.lock();
      if (--helping == 0) left.notify_one();
    }
  }

  bool post(Job& new_job, int threads) {
    const std::lock_guard lock(mutex);
    if (taken) return false;
    try {
      while (int(workers.size()) < threads - 1) workers.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      // The system allows no more threads. Those that exist take over the rest's share.
    }
    taken = true;
    job = &new_job;
    next_thread = 1;
    job_threads = threads;
    return true;
  }

  void withdraw() {
    std::unique_lock lock(mutex);
    job = nullptr;
    lock.unlock();
    spin_until(helping, 0);
    lock.lock();
    left.wait(lock, [&] { return helping == 0; });
    taken = false;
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
  {
    const std::lock_guard lock(last->mutex);
    last->closing = true;
  }
  last->posted.notify_all();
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
  const bool helped = threads > 1 && shared.post(job, threads);
  if (helped)
    for (int thread = 1; thread < threads; ++thread) shared.posted.notify_one();
  job.work(0);
  if (helped) shared.withdraw();
}

std::unique_ptr<Workspace> ThreadPool::take_workspace() {
  State& shared = state();
  const std::lock_guard lock(shared.mutex);
  if (shared.kept.empty()) return std::make_unique<Workspace>();
  std::unique_ptr<Workspace> workspace = std::move(shared.kept.back());
  shared.kept.pop_back();
  shared.kept_bytes -= workspace->bytes();
  return workspace;
}

void ThreadPool::give_back(std::unique_ptr<Workspace> workspace) {
  State& shared = state();
  const std::lock_guard lock(shared.mutex);
  const std::size_t bytes = workspace->bytes();
  if (shared.kept_bytes + bytes > most_kept_) return;
  shared.kept.push_back(std::move(workspace));
  shared.kept_bytes += bytes;
}

std::size_t ThreadPool::kept_bytes() {
  State& shared = state();
  const std::lock_guard lock(shared.mutex);
  return shared.kept_bytes;
}

}  // namespace gtd::engine
