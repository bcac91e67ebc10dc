var winningPlayer = function (x, y) {
    // Work out who wins, and return "Alice" or "Bob".
    return "Alice";
};
