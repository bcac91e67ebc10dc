// Follows the learner's code in the coin game. clang.js calls `ask` once for each case.
#undef int
#ifdef __cplusplus
extern "C"
#endif
__attribute__((import_name("answer"))) void last_coin_answer(const char *text, int length);

__attribute__((export_name("ask"))) void last_coin_ask(int x, int y) {
#ifdef __cplusplus
    std::string text = Solution().METHOD(x, y);
    last_coin_answer(text.data(), text.size());
#else
    const char *text = METHOD(x, y);
    last_coin_answer(text, text ? strlen(text) : 0);
#endif
    fflush(stdout);
}
