#include "engine/memory.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gtd::engine {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::size_t kMaxConstantBytes = std::size_t{1} << 30;

}  // namespace

Buffer::Buffer(std::size_t size)
    : memory_(nullptr, {std::align_val_t{size >= kHugePage ? kHugePage : kCacheLine}}),
      size_(size) {
  if (size == 0) return;
  memory_.reset(static_cast<char*>(::operator new(size, memory_.get_deleter().alignment)));
#ifdef MADV_HUGEPAGE
  if (size >= kHugePage) madvise(data(), size, MADV_HUGEPAGE);
#endif
}

void* Constants::allocate_bytes(std::size_t size) {
  size = std::max<std::size_t>(size, 1);
  if (!kExactAllocations) size = round_up(size, kCacheLine);
  total_ += size;
  if (total_ > kMaxConstantBytes)
    throw std::invalid_argument("the weights need over 1 GiB of memory");
  if (buffers_.empty() || used_ + size > buffers_.back().size()) {
    const std::size_t ample = kExactAllocations ? 0 : std::min(2 * total_, 2 * kHugePage);
    buffers_.emplace_back(std::max(size, ample));
    used_ = 0;
  }
  used_ += size;
  return std::memset(buffers_.back().data() + used_ - size, 0, size);
}

}  // namespace gtd::engine
