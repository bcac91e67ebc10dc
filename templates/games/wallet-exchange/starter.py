cases = int(input())
for _ in range(cases):
    a, b = map(int, input().split())
    # Work out who wins, and print "Alice" or "Bob".
    print("Alice")
