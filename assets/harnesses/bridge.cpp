
// This is appended to a student's function. The rest of the harness is compiled separately, so that
// its headers neither clash with the student's names nor hide a missing #include.
#line 1 "maze-escape"
#undef int
#include <string>
#include <type_traits>
#include <vector>

void maze_escape_start_clock();
void maze_escape_reply_number(long long);
void maze_escape_reply_text(const char *, unsigned long);
void maze_escape_reply_nothing();

template <class Call_> void maze_escape_answer(Call_ call_) {
    maze_escape_start_clock();
    if constexpr (std::is_void<decltype(call_())>::value) {
        call_();
        maze_escape_reply_nothing();
    } else if constexpr (std::is_arithmetic<decltype(call_())>::value) {
        maze_escape_reply_number(call_());
    } else {
        std::string answer_ = call_();
        maze_escape_reply_text(answer_.data(), answer_.length());
    }
}

// No vector has room to spare, so that the address sanitizer sees any read past its end.
void maze_escape_call(int *numbers_, char **texts_, int rows_, int cols_) {
#if defined(MAZE_ESCAPE_NumberGrid)
    std::vector<std::vector<int>> maps_(rows_);
    for (auto &row_ : maps_) row_.assign(numbers_, numbers_ + cols_), numbers_ += cols_;
    maze_escape_answer([&] { return solution(maps_); });
#elif defined(MAZE_ESCAPE_StringArray)
    std::vector<std::string> maps_(texts_, texts_ + rows_);
    maze_escape_answer([&] { return solution(maps_); });
#elif defined(MAZE_ESCAPE_SevenNumbers)
    int *a_ = numbers_;
    maze_escape_answer([&] { return solution(a_[0], a_[1], a_[2], a_[3], a_[4], a_[5], a_[6]); });
#else
#error "This kind of Parameters has no call here."
#endif
}
