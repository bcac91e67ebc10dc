// Follows the learner's code where that is a method. wasm.js calls `ask` once for each case.
#undef int
#include <stdarg.h>
#define LAST_COIN_EXPORT(name) __attribute__((export_name(#name))) name

#ifdef __cplusplus
extern "C" {
#endif

__attribute__((import_name("answer"))) void last_coin_answer(const char *text, int length);

void LAST_COIN_EXPORT(last_coin_ask)(int x, int y) {
#ifdef __cplusplus
    std::string text = Solution().METHOD(x, y);
    last_coin_answer(text.data(), text.size());
#else
    const char *text = METHOD(x, y);
    // 'Alice' in single quotes is a number. As an address, it lies far outside the memory.
    if ((size_t)text >> 16 >= __builtin_wasm_memory_size(0)) {
        fputs("It returned a number, and no text in double quotes", stderr);
        abort();
    }
    last_coin_answer(text, text ? strlen(text) : 0);
#endif
    fflush(stdout);
}

#ifdef LAST_COIN_CHECKS_MEMORY
// For sanitizer.js, which takes the place of malloc and free.
void *__real_malloc(size_t size);
void __real_free(void *block);
void *LAST_COIN_EXPORT(last_coin_malloc)(size_t size) { return __real_malloc(size); }
void LAST_COIN_EXPORT(last_coin_free)(void *block) { __real_free(block); }

int last_coin_line;
int LAST_COIN_EXPORT(last_coin_take_line)(void) {
    int line = last_coin_line;
    last_coin_line = 0;
    return line;
}

// The library's own are not checked. These are, since they are compiled with the code.
size_t __wrap_strlen(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}
char *__wrap_strcpy(char *to, const char *from) {
    return (char *)memcpy(to, from, strlen(from) + 1);
}
char *__wrap_strncpy(char *to, const char *from, size_t size) {
    memset(to, 0, size);
    return (char *)memcpy(to, from, strnlen(from, size));
}
char *__wrap_strcat(char *to, const char *from) {
    strcpy(to + strlen(to), from);
    return to;
}
static int last_coin_print(char *to, size_t room, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    size_t size = vsnprintf(0, 0, format, again) + 1;
    memmove(to, to, size < room ? size : room);
    return vsnprintf(to, size < room ? size : room, format, values);
}
int __wrap_sprintf(char *to, const char *format, ...) {
    va_list values;
    va_start(values, format);
    return last_coin_print(to, -1, format, values);
}
int __wrap_snprintf(char *to, size_t room, const char *format, ...) {
    va_list values;
    va_start(values, format);
    return last_coin_print(to, room, format, values);
}
#endif

#ifdef __cplusplus
}
#endif
