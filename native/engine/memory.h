// Memory that starts on a cache line.
#pragma once

#include <cstddef>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gtd::engine {

constexpr std::size_t kCacheLine = 64;

constexpr std::size_t round_up(std::size_t value, std::size_t unit) {
  return (value + unit - 1) / unit * unit;
}

// Uninitialised bytes.
class Buffer {
 public:
  Buffer() = default;

  explicit Buffer(std::size_t size) : size_(size) {
    constexpr std::size_t kHugePage = std::size_t{2} << 20;
    const std::size_t alignment = size >= kHugePage ? kHugePage : kCacheLine;
    std::size_t space = size + alignment;
    memory_.reset(new char[space]);
    start_ = memory_.get();
    std::align(alignment, size, start_, space);
#ifdef MADV_HUGEPAGE
    if (alignment == kHugePage) madvise(start_, size, MADV_HUGEPAGE);
#endif
  }

  template <class Value>
  Value* as() const {
    return static_cast<Value*>(start_);
  }
  std::size_t size() const { return size_; }

 private:
  std::unique_ptr<char[]> memory_;
  void* start_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace gtd::engine
