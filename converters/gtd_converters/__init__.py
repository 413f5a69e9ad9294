"""Turns trained models into bundles."""
