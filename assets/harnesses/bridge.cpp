
// This is appended to the student's file. The rest of the harness is compiled separately, so that
// its headers neither clash with the student's names nor hide a missing #include.
#line 1 "maze-escape"
#undef int
#include <string>
#include <vector>

#if defined(MAZE_ESCAPE_NumberGrid)
long long maze_escape_call(std::vector<std::vector<int>> &maps_) { return solution(maps_); }
#elif defined(MAZE_ESCAPE_StringArray)
long long maze_escape_call(std::vector<std::string> &maps_) { return solution(maps_); }
#else
std::string maze_escape_call(std::vector<int> &a_) {
    return solution(a_[0], a_[1], a_[2], a_[3], a_[4], a_[5], a_[6]);
}
#endif
