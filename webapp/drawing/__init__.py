"""Where things stand on the board and the map, apart from how they are painted."""
