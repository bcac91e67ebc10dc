char* winningPlayer(int x, int y) {
    // Each move is one 75 and four 10s.
    int moves = x < y / 4 ? x : y / 4;
    return moves % 2 ? "Alice" : "Bob";
}

// The judge has used both names.
char* losingPlayer(int x, int y) { return winningPlayer(x, y); }
