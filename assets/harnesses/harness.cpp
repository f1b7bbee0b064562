// Calls solution() for one line of JSON on standard input. Only a new process resets its globals.

#undef main // The command line defines this macro to rename any main() of the student's.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
#if defined(__linux__) && !defined(MAZE_ESCAPE_SANITIZED)
#include <sys/resource.h>
#define CAN_LIMIT_MEMORY
#endif

using std::string;
using std::vector;

long long maze_escape_call(vector<vector<int>> &maps);
long long maze_escape_call(vector<string> &maps);
string maze_escape_call(vector<int> &numbers);

namespace {

// The runs of letters and digits in `text`, where `joiner` counts as one of them.
vector<string> tokens(const string &text, char joiner) {
    vector<string> found(1);
    for (char symbol : text) {
        bool belongs = (symbol >= '0' && symbol <= 'Z') || (symbol == joiner && !found.back().empty());
        if (belongs) found.back() += symbol;
        else if (!found.back().empty()) found.emplace_back();
    }
    found.pop_back();
    return found;
}

vector<int> numbers(const string &list) {
    vector<int> found;
    for (const string &token : tokens(list + "]", 0)) found.push_back(std::atoi(token.c_str()));
    return found;
}

string json(long long number) { return std::to_string(number); }

string json(const string &text) {
    string quoted = "\"";
    for (unsigned char symbol : text) {
        char escape[8];
        std::snprintf(escape, sizeof escape, "\\u%04x", symbol);
        if (symbol >= 'a' && symbol <= 'z') quoted += symbol;
        else quoted += escape;
    }
    return quoted + '"';
}

} // namespace

int main(int, char **argv) {
#ifdef CAN_LIMIT_MEMORY
    rlimit memory{1 << 30, 1 << 30}, no_core_file{0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &no_core_file);
#endif
    string line;
    for (int symbol; (symbol = std::getchar()) != EOF && symbol != '\n';) line += char(symbol);

#if defined(MAZE_ESCAPE_NumberGrid)
    vector<vector<int>> arguments;
    for (const string &row : tokens(line, ',')) arguments.push_back(numbers(row));
#elif defined(MAZE_ESCAPE_StringArray)
    vector<string> arguments = tokens(line, 0);
#else
    vector<int> arguments = numbers(line);
#endif

    auto began = std::chrono::steady_clock::now();
    auto answer = maze_escape_call(arguments);
    std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
    std::printf("\n%s{\"seconds\":%.9f,\"answer\":%s}\n", argv[1], time.count(), json(answer).c_str());
    std::fflush(stdout);
}
