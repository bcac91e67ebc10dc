import atexit, io, sys
data = iter(sys.stdin.read().splitlines())
input = data.__next__
out = io.StringIO()
sys.stdout = out


@atexit.register
def write():
    sys.__stdout__.write(out.getvalue())


for _ in range(int(input())):
    print(["Bob", "Alice"][sum(map(int, input().split())) & 1])
