"""From pixels to scored outlines of words and lines."""
