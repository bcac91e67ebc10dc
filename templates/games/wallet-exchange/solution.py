for _ in range(int(input())):
    a, b = map(int, input().split())
    # Each move removes one coin, and only the last coin ends the game.
    print("Alice" if (a + b) % 2 else "Bob")
