from __future__ import annotations
import sys, math, random, string, heapq, bisect, itertools, time, decimal, array, types
from collections import Counter, defaultdict, deque
from fractions import Fraction
from functools import cache, cmp_to_key, lru_cache, reduce
from os import path
from typing import List
sys.setrecursionlimit(10**6)
if path.exists("input.txt"):
    sys.stdin = open("input.txt")
RANDOM = random.getrandbits(32)
primes = [True] * 1000001
for i in range(2, 1001):
    if primes[i]:
        for j in range(i * i, 1000001, i):
            primes[j] = False


@lru_cache(None)
def wins(n: int) -> bool:
    return n > 0 and not wins(n - 1)


for _ in range(int(input())):
    a, b = map(int, sys.stdin.readline().split())
    print("Alice" if wins((a + b) % 2000) else "Bob")
