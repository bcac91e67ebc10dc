"""Asks g++ which of its headers bring which names, and writes the runner's table of that.

python -m tests.runner.gcc_headers
"""

import json
import re
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from tests.servers import ROOT

TABLE = ROOT / "static/runner/worker/languages/clang/gcc-headers.json"
# By the header to suggest. A name that may be declared and still be of no use has a use after it.
NAMES = {
    "algorithm": """sort stable_sort partial_sort nth_element reverse rotate unique shuffle min max
        minmax clamp min_element max_element minmax_element count count_if find(p,p,0) find_if
        all_of any_of none_of for_each transform replace remove_if fill fill_n copy copy_if equal
        lower_bound upper_bound binary_search equal_range next_permutation prev_permutation merge
        is_sorted generate partition includes set_union set_intersection set_difference make_heap
        push_heap pop_heap __gcd __lg""",
    "array": "array<int,1>",
    "bit": "popcount bit_width countl_zero countr_zero has_single_bit",
    "bitset": "bitset<1>",
    "cassert": "#assert",
    "cctype": "isdigit isalpha isalnum isspace isupper islower toupper tolower",
    "cfloat": "#DBL_MAX #DBL_EPSILON #FLT_MAX",
    "chrono": "chrono::steady_clock<>",
    "cinttypes": "#PRId64 #SCNd64",
    "climits": "#INT_MAX #INT_MIN #UINT_MAX #LONG_MAX #LONG_MIN #LLONG_MAX #LLONG_MIN #ULLONG_MAX",
    "cmath": """sqrt sqrtl cbrt pow powl floor ceil round lround llround trunc fabs fmod fmin fmax
        log log2 log10 exp sin cos tan acos atan2 hypot #M_PI #INFINITY""",
    "complex": "complex<double>",
    "cstdint": "int32_t int64_t uint8_t uint32_t uint64_t #INT32_MAX #INT64_MAX",
    "cstdio": """printf scanf puts getchar putchar fgets fputs fprintf fscanf sprintf snprintf
        sscanf fread fwrite freopen fopen fflush #stdin #stdout #stderr #EOF""",
    "cstdlib": "abs llabs atoi atoll strtol strtoll malloc calloc realloc free exit qsort rand",
    "cstring": "memset memcpy memmove memcmp strlen strcpy strncpy strcat strcmp strchr strtok",
    "ctime": "time clock #CLOCKS_PER_SEC",
    "deque": "deque<int>",
    "forward_list": "forward_list<int>",
    "fstream": "ifstream<> ofstream<> fstream<>",
    "functional": "function<int()> bind greater less plus",
    "iomanip": "setw setprecision setfill",
    "iostream": "cin cout cerr",
    "iterator": "istream_iterator<int> ostream_iterator<int> back_inserter",
    "limits": "numeric_limits<int>",
    "list": "list<int>",
    "map": "map<int,int> multimap<int,int>",
    "memory": "unique_ptr<int> shared_ptr<int> make_unique make_shared",
    "numeric": "accumulate iota gcd lcm partial_sum reduce inner_product midpoint",
    "optional": "optional<int> nullopt",
    "queue": "queue<int> priority_queue<int>",
    "random": "mt19937 mt19937_64 random_device uniform_int_distribution",
    "regex": "regex",
    "set": "set<int> multiset<int>",
    "span": "span<int>",
    "sstream": "stringstream<> istringstream<> ostringstream<>",
    "stack": "stack<int>",
    "string": "string<> to_string stoi stol stoll getline",
    "tuple": "tuple<int> make_tuple tie",
    "unordered_map": "unordered_map<int,int>",
    "unordered_set": "unordered_set<int>",
    "utility": "pair<int,int> make_pair swap exchange",
    "valarray": "valarray<int>",
    "variant": "variant<int>",
    "vector": "vector<int>",
}
USES = [(home, use) for home, uses in NAMES.items() for use in uses.split()]
IN_C = [f"{name[1:]}.h" for name in NAMES if name[0] == "c" and name not in ("chrono", "complex")]
HEADERS = [*NAMES, *IN_C, "ios", "istream", "ostream", "stdbool.h", "stdexcept", "type_traits"]


def probe(use):
    if use[0] == "#":
        return f"static_assert(IS_DEFINED_{use[1:]});"
    if "(" in use:
        return f"int *p; auto found = {use};"
    if "<" in use:
        return f"int size = sizeof({use.removesuffix('<>')});"
    return f"using std::{use};"


def brought_by(header):
    """Whether each use compiles. A C library function need not be in std."""
    macros = (use[1:] for _, use in USES if use[0] == "#")
    tests = "".join(f"#ifdef {name}\n#define IS_DEFINED_{name} 1\n#endif\n" for name in macros)
    head = f"#include <{header}>\n{tests}namespace std {{}}\n"

    def failing(probes):
        lines = (
            f"namespace n{at} {{ using namespace std; {each} }}" for at, each in enumerate(probes)
        )
        command = ["g++", "-std=c++20", "-fsyntax-only", "-x", "c++", "-"]
        text = head + "#line 1\n" + "\n".join(lines)
        errors = subprocess.run(command, input=text, capture_output=True, text=True).stderr
        return {int(line) - 1 for line in re.findall(r"<stdin>:(\d+):\d+: error", errors)}

    probes = [probe(use) for _, use in USES]
    in_c = [each.replace("std::", "::") for each in probes]
    return set(range(len(USES))) - (failing(probes) & failing(in_c))


def make_table():
    with ThreadPoolExecutor(2) as pool:
        brought = dict(zip(HEADERS, pool.map(brought_by, HEADERS), strict=True))
    groups = defaultdict(list)
    for at, (home, use) in enumerate(USES):
        others = [each for each in HEADERS if each != home and at in brought[each]]
        groups[" ".join([home, *others])].append(re.search(r"\w+", use)[0])
    names = {" ".join(names): headers for headers, names in groups.items()}
    useful = " ".join(groups).split()
    return {"bring_none": [each for each in HEADERS if each not in useful], "names": names}


if __name__ == "__main__":
    TABLE.write_text(json.dumps(make_table(), indent=2) + "\n")
