"""Code: running a program here, on the judge or in a terminal."""
