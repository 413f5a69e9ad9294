// Covers a matrix product with register tiles. Each kind of product has its own `multiply_tile`.

template <int Rows, int Vectors>
void multiply_tile();  // lets C++17 parse the call below, which finds the others by its argument

// Whole tiles, then the rest in ever smaller ones.
template <int Rows, int Vectors, class Product>
GTD_NOINLINE void multiply_rows(const Product& product, const Panel& panel, int row) {
  const int lines = lines_for(*product.lookahead, Rows * Vectors * product.tap_count * panel.depth);
  for (; row + Rows <= product.row_count; row += Rows) {
    look_ahead(*product.lookahead, lines);
    multiply_tile<Rows, Vectors>(product, panel, row);
  }
  if constexpr (Rows > 1)
    if (row < product.row_count)
      multiply_rows<(Rows > 4 ? 4 : Rows / 2), Vectors>(product, panel, row);
}

template <int Vectors = kTileVectors, class Product>
GTD_INLINE void multiply_panel(const Product& product, const Panel& panel) {
  if (panel.vectors == Vectors)
    return multiply_rows<Product::rows_for(Vectors), Vectors>(product, panel, 0);
  if constexpr (Vectors > 1) multiply_panel<Vectors - 1>(product, panel);
}

template <class Product>
GTD_INLINE void multiply(const Product& product, const Layer& layer) {
  for (int panel = 0; panel < layer.panel_count; ++panel)
    multiply_panel(product, layer.panels[panel]);
}
