
// This follows the student's code in their file. The rest of the harness is compiled apart, so that
// its headers neither clash with their names nor stand in for ones that they left out.
#line 1 "maze-escape"
#undef int
#include <string>
#include <vector>

#if MAZE_ESCAPE_PROBLEM == 1844
long long maze_escape_call(std::vector<std::vector<int>> &maps_) { return solution(maps_); }
#elif MAZE_ESCAPE_PROBLEM == 159993
long long maze_escape_call(std::vector<std::string> &maps_) { return solution(maps_); }
#else
std::string maze_escape_call(std::vector<int> &a_) {
    return solution(a_[0], a_[1], a_[2], a_[3], a_[4], a_[5], a_[6]);
}
#endif
