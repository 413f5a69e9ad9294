"""From lines of words to a page: rows, paragraphs and their order."""
