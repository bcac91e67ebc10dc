"""Quiz: a set of five questions."""
