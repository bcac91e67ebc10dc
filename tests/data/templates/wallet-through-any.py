import sys
sys.setrecursionlimit(10**5)


def wins(n):
    return any(not wins(n - take) for take in (1,) if take <= n)


wins(3000)
for _ in range(int(input())):
    a, b = map(int, input().split())
    print("Alice" if wins((a + b) % 10) else "Bob")
