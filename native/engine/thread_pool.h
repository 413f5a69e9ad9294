// Sleeping threads, and the memory of finished runs, for any number of networks and callers.
#pragma once

#include <atomic>
#include <memory>

#include "engine/workspace.h"

namespace gtd::engine {

// Work that any number of threads may join at any time. It is complete when thread 0 returns.
class Job {
 public:
  virtual void work(int thread) noexcept = 0;

 protected:
  ~Job() = default;
};

class ThreadPool {
 public:
  static constexpr int kMaxThreads = 1024;

  // The caller's thread counts as one. Up to `most_kept` bytes of workspaces serve later runs.
  explicit ThreadPool(int threads, std::size_t most_kept = kKeptBytes);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  int threads() const { return threads_; }
  std::size_t most_kept() const { return most_kept_; }

  // Works on `job` as thread 0, helped by threads 1 to `threads` - 1 unless another job has them.
  void run(Job& job, int threads);
  // From a beginning to its end, workers stay awake for a moment after each job.
  void expect_work(bool begins);

  std::unique_ptr<Workspace> take_workspace();
  void give_back(std::unique_ptr<Workspace> workspace);
  std::size_t kept_bytes();

 private:
  struct State;
  State& state();

  const int threads_;
  const std::size_t most_kept_;
  std::atomic<State*> state_;
};

}  // namespace gtd::engine
