# What LeetCode imports for you.
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from sys import *
from builtins import *
from typing import *
import bisect, collections, copy, functools, heapq, itertools, json
import math, operator, random, re, statistics, string, sys

# Only answers go to the file. What your code prints goes to the screen.
answers_file = sys.stdout
stdout = sys.stdout = sys.stderr

# YOUR CODE HERE

if __name__ == "__main__":
    method_name = "winningPlayer" if hasattr(Solution, "winningPlayer") else "losingPlayer"
    for case_x in range(1, 101):
        for case_y in range(1, 101):
            try:
                answer = getattr(Solution(), method_name)(case_x, case_y)
                if isinstance(answer, str) and answer not in ("Alice", "Bob"):
                    answer = json.dumps(answer)  # Quotes show a space, or an empty string.
            except (Exception, SystemExit) as error:
                answer = f"! {type(error).__name__}: {error}"
            print(" ".join(str(answer)[:44].splitlines()), file=answers_file, flush=True)
