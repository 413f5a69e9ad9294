"""Rendered scenes, documents and screens, with exact word and line polygons."""
