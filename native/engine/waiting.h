// Where threads wait for each other.
#pragma once

#include <atomic>
#include <chrono>
#include <climits>
#include <condition_variable>
#include <mutex>

#include "engine/isa.h"

#ifdef GTD_X86
#include <emmintrin.h>
#endif

namespace gtd::engine {

// About as long as one chunk of work, or as falling asleep and being woken.
constexpr std::chrono::microseconds kShortSpin{60};

inline void pause_core() {
#ifdef GTD_X86
  _mm_pause();
#endif
}

// Says whether `ready()` came true in that time. It calls `rest` between two looks.
template <class Ready>
bool spin_until(Ready ready, std::chrono::microseconds limit, void (*rest)()) {
  if (ready()) return true;
  const auto deadline = std::chrono::steady_clock::now() + limit;
  do {
    rest();
    if (ready()) return true;
  } while (std::chrono::steady_clock::now() < deadline);
  return false;
}

// For a condition on atomics. Unless a thread sleeps, nobody takes the lock, on which two threads
// that arrive together would put each other to sleep.
class WaitingRoom {
 public:
  template <class Ready>
  void sleep_until(Ready ready) {
    if (ready()) return;
    std::unique_lock lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, ready);
    --sleepers_;
  }

  template <class Ready>
  void wait_until(Ready ready) {
    if (!spin_until(ready, kShortSpin, pause_core)) sleep_until(ready);
  }

  // To be called once the condition holds, for at most so many sleepers.
  void wake(int most = INT_MAX) {
    if (sleepers_ == 0) return;
    { const std::lock_guard lock(mutex_); }  // a sleeper is now either waiting or yet to look
    if (most >= sleepers_) return changed_.notify_all();
    while (most--) changed_.notify_one();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<int> sleepers_{0};
};

}  // namespace gtd::engine
