"""Run every benchmark, or those named."""

import sys

from benchmarks import checker, debugging, fairness, pages, serving, stepping, verdicts

GROUPS = {
    "pages": pages.run,
    "verdicts": verdicts.run,
    "checker": checker.run,
    "debugging": debugging.run,
    "fairness": fairness.run,
    "stepping": stepping.run,
    "serving": serving.run,
}

for name in sys.argv[1:] or GROUPS:
    print(f"\n{name}")
    GROUPS[name]()
