#define MIN(a, b) ((a) < (b) ? (a) : (b))
char* winningPlayer(int x, int y) {
    char* name = (char*)malloc(6 * sizeof(char));
    long moves = MIN(x * 5000000000L, y / 4 * 5000000000L) / 5000000000L;
    sprintf(name, "%s", (int)fmin(moves, 100) & 1 ? "Alice" : "Bob");
    return name;
}
