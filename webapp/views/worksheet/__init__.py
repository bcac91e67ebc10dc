"""Worksheet: a table of positions to mark."""
