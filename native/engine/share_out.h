// Plain loops on the engine's threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <exception>

#include "engine/thread_pool.h"

namespace gtd::engine {

// Calls work(first, end) on pieces of 0 to `count`, each `piece` long. Without a pool, the
// caller's thread does it all. No more threads join than can each have `least_pieces`.
template <class Work>
void share_out(ThreadPool* pool, int count, int piece, Work work, int least_pieces = 2) {
  struct Pieces final : Job {
    Pieces(int count, int piece, Work& work) : count(count), piece(piece), call(work) {}

    void work(int) noexcept override {
      try {
        for (int first; (first = next.fetch_add(piece)) < count;)
          call(first, std::min(first + piece, count));
      } catch (...) {
        if (!failed.exchange(true)) failure = std::current_exception();
      }
    }

    const int count, piece;
    Work& call;
    std::atomic<int> next{0};
    std::atomic<bool> failed{false};
    std::exception_ptr failure;
  };
  const int threads = pool ? std::min(pool->threads(), count / piece / least_pieces) : 1;
  if (threads <= 1) return work(0, count);
  Pieces pieces(count, piece, work);
  pool->run(pieces, threads);
  if (pieces.failure) std::rethrow_exception(pieces.failure);
}

}  // namespace gtd::engine
