#define _CRT_SECURE_NO_WARNINGS
#pragma comment(linker, "/STACK:256000000")
#include <cassert>
#include <cctype>
#include <cerrno>
#include <ciso646>
#include <clocale>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <ctime>
#include <cwchar>
#include <malloc.h>
#include <memory.h>
#include <iostream>
#include <fstream>
#include <typeinfo>
#include <thread>
#include <mutex>
using namespace std;
int main() {
    int t, a, b;
    cin >> t;
    while (t-- && cin >> a >> b) cout << (a % 2 != b % 2 ? "Alice" : "Bob") << endl;
}
