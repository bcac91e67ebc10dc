import builtins
import sys

answers = []
builtins.print = lambda *words: answers.append(" ".join(map(str, words)))
try:
    from __pypy__.builders import StringBuilder
except ImportError:
    pass
while line := sys.stdin.readline():
    match line.split():
        case [a, b]:
            print("Bob" if int(a[-1]) % 2 == int(b[-1]) % 2 else "Alice")
sys.stdout.writelines(each + "\n" for each in answers)
sys.exit()
