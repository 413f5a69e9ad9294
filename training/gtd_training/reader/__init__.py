"""The reader's network, data and loss."""
