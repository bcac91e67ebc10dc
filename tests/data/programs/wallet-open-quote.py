for _ in range(int(input())):
    coins = sum(map(int, input().split()))
    print('Alice' if coins % 2 else 'Bob)
