"""One module to a file format, which reads and writes it."""
