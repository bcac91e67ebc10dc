import os
import sys
from io import BytesIO, IOBase

CHUNK = 8192
MOD = 10**9 + 7


class Stream(IOBase):
    def __init__(self, file):
        self.fd = file.fileno()
        self.held = BytesIO()
        self.is_out = "r" not in file.mode

    def readline(self):
        if not self.held.tell():
            self.held = BytesIO(os.read(self.fd, max(os.fstat(self.fd).st_size, CHUNK)))
        return self.held.readline().decode("ascii")

    def write(self, text):
        return self.held.write(text.encode("ascii"))

    def flush(self):
        if self.is_out:
            os.write(self.fd, self.held.getvalue())
            self.held.truncate(0), self.held.seek(0)


sys.stdin, sys.stdout = Stream(sys.stdin), Stream(sys.stdout)
input = lambda: sys.stdin.readline().rstrip("\r\n")


def ints():
    return map(int, input().split())


def main():
    for _ in range(int(input())):
        a, b = ints()
        total = a + b
        print("Alice" if total % 2 else "Bob")


if __name__ == "__main__":
    main()
