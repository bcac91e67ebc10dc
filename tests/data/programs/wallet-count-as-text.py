t = input()
for _ in range(t):
    a, b = map(int, input().split())
    print("Alice" if (a + b) % 2 else "Bob")
