// Winograd's transforms along one axis. F(m, r) gives m outputs of an r-tap filter.

// F(4, 3), at 0, 1, -1, 2, -2 and infinity.
GTD_INLINE void transform_input(const Vec (&d)[6], Vec (&t)[6]) {
  const Vec even1 = mul_add(splat(-4), d[2], d[4]), odd1 = mul_add(splat(-4), d[1], d[3]);
  const Vec even2 = d[4] - d[2], odd2 = d[3] - d[1];
  t[0] = mul_add(splat(4), d[0] - d[2], even2);
  t[1] = even1 + odd1;
  t[2] = even1 - odd1;
  t[3] = mul_add(splat(2), odd2, even2);
  t[4] = mul_add(splat(-2), odd2, even2);
  t[5] = mul_add(splat(-4), odd2, d[5] - d[3]);
}

GTD_INLINE void transform_output(const Vec (&m)[6], Vec (&y)[4]) {
  const Vec even1 = m[1] + m[2], odd1 = m[1] - m[2], even2 = m[3] + m[4], odd2 = m[3] - m[4];
  y[0] = m[0] + even1 + even2;
  y[1] = mul_add(splat(2), odd2, odd1);
  y[2] = mul_add(splat(4), even2, even1);
  y[3] = mul_add(splat(8), odd2, odd1) + m[5];
}

// F(2, 3), at 0, 1, -1 and infinity.
GTD_INLINE void transform_input(const Vec (&d)[4], Vec (&t)[4]) {
  t[0] = d[0] - d[2];
  t[1] = d[1] + d[2];
  t[2] = d[2] - d[1];
  t[3] = d[3] - d[1];
}

GTD_INLINE void transform_output(const Vec (&m)[4], Vec (&y)[2]) {
  y[0] = m[0] + m[1] + m[2];
  y[1] = m[1] - m[2] + m[3];
}

// F(4, 2), at 0, 1, -1, 2 and infinity. Only the last point reads the last input.
GTD_INLINE void transform_input(const Vec (&d)[5], Vec (&t)[5]) {
  const Vec odd = d[3] - d[1], step = d[3] - d[2];
  t[0] = mul_add(splat(2), d[0] - d[2], odd);
  t[1] = mul_add(splat(-2), d[1], step);
  t[2] = mul_add(splat(2), d[1] - d[2], step);
  t[3] = odd;
  t[4] = mul_add(splat(-2), odd, d[4] - d[2]);
}

GTD_INLINE void transform_output(const Vec (&m)[5], Vec (&y)[4]) {
  const Vec even = m[1] + m[2], odd = m[1] - m[2];
  y[0] = m[0] + even + m[3];
  y[1] = mul_add(splat(2), m[3], odd);
  y[2] = mul_add(splat(4), m[3], even);
  y[3] = mul_add(splat(8), m[3], odd) + m[4];
}

// F(2, 2), at 0, 1 and infinity.
GTD_INLINE void transform_input(const Vec (&d)[3], Vec (&t)[3]) {
  t[0] = d[0] - d[1];
  t[1] = d[1];
  t[2] = d[2] - d[1];
}

GTD_INLINE void transform_output(const Vec (&m)[3], Vec (&y)[2]) {
  y[0] = m[0] + m[1];
  y[1] = m[1] + m[2];
}
