"""Decoders turn a detector's maps into polygons. Each detector family has one."""
