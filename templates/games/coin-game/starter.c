char* winningPlayer(int x, int y) {
    // Work out who wins, and return "Alice" or "Bob".
    return "Alice";
}
