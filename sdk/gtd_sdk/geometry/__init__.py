"""Outlines of text and masks of blocks."""
