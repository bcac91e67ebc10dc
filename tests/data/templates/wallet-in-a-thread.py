import sys
import threading


def main():
    def depth(n):
        return 0 if n == 0 else 1 + depth(n - 1)

    depth(20000)
    _, *numbers = map(int, sys.stdin.buffer.read().split())
    sys.stdout.buffer.write(b"\n".join(b"Alice" if a + b & 1 else b"Bob" for a, b in zip(numbers[::2], numbers[1::2])))


sys.setrecursionlimit(1 << 30)
threading.stack_size(1 << 27)
worker = threading.Thread(target=main)
worker.start()
worker.join()
