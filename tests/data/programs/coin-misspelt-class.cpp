struct solution {
    string winningPlayer(int x, int y) { return min(x, y / 4) & 1 ? "Alice" : "Bob"; }
};
