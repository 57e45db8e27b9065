// This is the judge's runner for C++. It follows ../protocol.ts, and the judge fills in the call of the solution. The
// solution is included just before the last line, so that its macros cannot affect the rest of the runner.

#include <bits/stdc++.h>
#include <pthread.h>

using namespace std;

namespace judge_runner {
using Numbers = vector<int>;
using Grid = vector<Numbers>;

Numbers read(int count) {
  Numbers numbers(count);
  for (int &number : numbers)
    if (scanf("%d", &number) != 1) exit(0);
  return numbers;
}

string written(const string &text) { return '"' + text + '"'; }
string written(bool truth) { return truth ? "true" : "false"; }
template <class Number> string written(Number number) { return to_string(number); }

string ask(Grid &grid, Numbers &start, Numbers &goal);

void *serve(void *) {
  printf("\036ready\n");
  for (;;) {
    Numbers size = read(2);
    Grid grid(size[0]);
    for (Numbers &row : grid) row = read(size[1]);
    Numbers start = read(2), goal = read(2);
    printf("\036answer %s\n", ask(grid, start, goal).c_str());
  }
}
} // namespace judge_runner

// AddressSanitizer reads its settings from this function. Leak detection is off, because LeetCode allows leaks.
extern "C" const char *__asan_default_options() { return "detect_leaks=0:handle_abort=1:quarantine_size_mb=32"; }

int main() {
  // Turn off buffering, so that what a solution prints just before it crashes is not lost.
  setvbuf(stdout, nullptr, _IONBF, 0);
  cout << unitbuf;
  // Run on a thread with a large stack, since a depth-first search may recurse through every state of the largest
  // board.
  pthread_attr_t settings;
  pthread_attr_init(&settings);
  pthread_attr_setstacksize(&settings, 64 << 20);
  pthread_t server;
  pthread_create(&server, &settings, judge_runner::serve, nullptr);
  pthread_join(server, nullptr);
}

#define main mainOfTheSolution
#include "solution.cpp"

std::string judge_runner::ask(Grid &grid, Numbers &start, Numbers &goal) { return written(CALL); }
