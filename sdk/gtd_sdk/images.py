"""Any ordinary image to the one form used inside: upright, opaque, 8-bit BGR."""

IMAGE_SUFFIXES = frozenset({".bmp", ".gif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
