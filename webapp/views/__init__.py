"""A small blueprint for each kind of page. None knows a rule of any game."""
