// Memory that starts on a cache line.
#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <vector>

namespace gtd::engine {

constexpr std::size_t kCacheLine = 64;

// Under AddressSanitizer nothing is allocated to spare, so that it sees every overrun.
#ifdef __SANITIZE_ADDRESS__
constexpr bool kExactAllocations = true;
#else
constexpr bool kExactAllocations = false;
#endif

constexpr std::size_t round_up(std::size_t value, std::size_t unit) {
  return (value + unit - 1) / unit * unit;
}

// Uninitialised bytes.
class Buffer {
 public:
  explicit Buffer(std::size_t size = 0);

  char* data() const { return memory_.get(); }
  std::size_t size() const { return size_; }

 private:
  struct Release {
    std::align_val_t alignment;
    void operator()(char* memory) const { ::operator delete(memory, alignment); }
  };

  std::unique_ptr<char, Release> memory_;
  std::size_t size_;
};

// Owns what the layers point to. Each piece stays where it is until the store goes.
class Constants {
 public:
  // Zeroed. Throws std::invalid_argument once the program has asked for too much.
  template <class Value>
  Value* allocate(std::size_t count) {
    return static_cast<Value*>(allocate_bytes(count * sizeof(Value)));
  }

 private:
  void* allocate_bytes(std::size_t size);

  std::vector<Buffer> buffers_;
  std::size_t used_ = 0, total_ = 0;
};

}  // namespace gtd::engine
