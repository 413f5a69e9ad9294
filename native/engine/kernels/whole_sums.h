// Where one instruction adds a dot product to 32 bits, each tap is a group of its own.

constexpr int kGroup = 1;

GTD_INLINE Ints open_group(Ints sums) { return sums; }
GTD_INLINE Ints close_group(Ints, Ints group) { return group; }
