"""Play it: a match against the computer or another person."""
