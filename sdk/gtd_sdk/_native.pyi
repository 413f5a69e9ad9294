"""The native parts of gtd_sdk."""
