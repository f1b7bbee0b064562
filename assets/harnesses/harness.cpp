// Runs one case, since only a new process resets the solution's globals. src/files/solution/reply.rs
// has the protocol. This file uses only C's library, which is far quicker to compile.

#undef main // For a function, the command line defines this macro to rename any main() of the student's.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/resource.h>
#endif

namespace {

double began;

double processor_seconds() {
#ifdef _WIN32
    // Here clock() gives the time on the wall.
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return (double(kernel.dwLowDateTime) + user.dwLowDateTime) / 1e7;
#else
    return double(clock()) / CLOCKS_PER_SEC;
#endif
}

void begin_reply() {
    double seconds = processor_seconds() - began;
    printf("\n%s{\"seconds\":%.9f", getenv("MAZE_ESCAPE_MARKER"), seconds);
}

void end_reply() {
    printf("}\n");
    fflush(stdout);
}

void reply_without_answer() {
    begin_reply();
    end_reply();
}

// The priority puts this ahead of the student's global constructors.
__attribute__((constructor(101))) void set_up() {
#ifdef _WIN32
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
#else
    rlimit gibibyte{1 << 30, 1 << 30}, no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    setrlimit(RLIMIT_FSIZE, &gibibyte);
#endif
#ifdef __linux__
    // On other systems the linker sets the stack's size.
    rlimit stack{MAZE_ESCAPE_STACK, MAZE_ESCAPE_STACK};
    setrlimit(RLIMIT_STACK, &stack);
#ifndef MAZE_ESCAPE_SANITIZED
    setrlimit(RLIMIT_AS, &gibibyte);
#endif
#endif
#ifdef MAZE_ESCAPE_StandardInput
    reply_without_answer();
    began = processor_seconds();
    atexit(reply_without_answer);
#endif
}

} // namespace

#ifndef MAZE_ESCAPE_StandardInput

void maze_escape_call(int *numbers, char **texts, int rows, int cols);

void maze_escape_start_clock() { began = processor_seconds(); }

void maze_escape_reply_nothing() { reply_without_answer(); }

void maze_escape_reply_number(long long number) {
    begin_reply();
    printf(",\"answer\":%lld", number);
    end_reply();
}

void maze_escape_reply_text(const char *text, unsigned long length) {
    begin_reply();
    printf(",\"answer\":\"");
    for (unsigned long at = 0; at < length; at++) {
        unsigned char symbol = text[at];
        printf(symbol >= 'a' && symbol <= 'z' ? "%c" : "\\u%04x", symbol);
    }
    printf("\"");
    end_reply();
}

int main() {
    reply_without_answer();
    FILE *file = fopen("arguments.json", "rb");
    fseek(file, 0, SEEK_END);
    size_t size = ftell(file);
    rewind(file);
    char *json = (char *)calloc(size + 1, 1);
    if (fread(json, 1, size, file) != size) return 1;

    char **texts = (char **)calloc(size, sizeof(char *));
    int *numbers = (int *)calloc(size, sizeof(int));
    int count = 0, lists = 0;
    for (char *at = json; *at; at++) {
        if (*at == '[') {
            lists++;
        } else if (*at == '"') {
            texts[count++] = at + 1;
            at = strchr(at + 1, '"');
            *at = 0;
        } else if (*at >= '0' && *at <= '9') {
            numbers[count++] = strtol(at, &at, 10);
            at--;
        }
    }
    // The two outer lists are the arguments and the grid. Any others are the grid's rows.
    int rows = lists > 2 ? lists - 2 : count;
    maze_escape_call(numbers, texts, rows, count / rows);
}

#endif
