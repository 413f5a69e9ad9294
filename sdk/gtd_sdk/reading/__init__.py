"""From the outlines of lines to straight pictures of them."""
