## Help

about-check = Run your solution to a Programmers problem, and show the smallest maze that breaks it
examples-check =
    Examples:
      maze-escape check Solution.java
      maze-escape check solution.py --problem 159993 --open
      maze-escape check --problem 1844 -- ruby solution.rb

    This runs the code with your own rights, as if you had started it yourself. It is no sandbox, so check only code that you trust.

    A COMMAND gets each case as one line, a JSON array of the judge's arguments, and prints each answer as one line of JSON.
option-solution = A .java, .py, .cpp or .js file, just as you would submit it
option-problem = Which problem it solves, if the function's signature does not tell
option-open = Open the failing maze in the classroom, with the likely mistake beside the right search
option-program = For any other language: a program that exchanges JSON lines

## Before the first case

check-needs-problem = a COMMAND needs --problem 1844, 159993 or 150365
check-unknown-language = {$path} does not end in .java, .py, .cpp or .js. For another language, use: check --problem N -- COMMAND
check-no-signature = found no function named solution with one parameter (1844, 159993) or seven (150365). If there is one, name the problem with --problem
check-guessed = note: this looks like a solution to problem {$problem}. If it is not, name the problem with --problem.
check-cannot-start = cannot start {$program}: {$cause}
check-compiler-hung = the compiler had not finished after {$seconds} seconds
check-protocol = note: the command must read a line of JSON, print the answer as one line of JSON (text in double quotes), and flush its output.
install-java = javac is not on the PATH. Install a JDK, such as Temurin or Debian's default-jdk, and open a new terminal
install-python = python3 is not on the PATH. Install Python 3, and open a new terminal
install-cpp = neither g++ nor clang++ is on the PATH. Install one (MSYS2 on Windows, the Xcode command line tools on macOS, g++ on Linux), and open a new terminal
install-javascript = node is not on the PATH. Install Node.js, and open a new terminal
check-compiling = Compiling
check-running = Checking problem {$problem}

## The cases

case-whole = {$kind} ({$size})
case-shrunk = a case of {$size}, cut down from {$kind}
case-example = official example {$number}
case-random = a random case
edge-single-row = a maze of a single row
edge-single-column = a maze of a single column
edge-not-square = a maze that is not square
edge-doubling-back = a route that doubles back
edge-exit-on-the-way = a route that passes the exit on its way
edge-start-on-the-way = a route that passes the start on its way back
edge-start-cut-off = a maze whose start is cut off
edge-lever-cut-off = a maze whose lever is cut off
edge-exit-cut-off = a maze whose exit is cut off
edge-no-move-to-spare = a k with no move to spare
edge-wrong-parity = a k of the wrong parity
edge-k-too-small = a k that is too small
edge-largest-k = the largest k
shape-open = an open grid with no walls
shape-walled-off-exit = an open grid with the exit walled off
shape-snake = one long winding corridor
shape-pillars = a grid of pillars
shape-scattered = a grid of scattered walls
shape-long-walk = a long walk, with k about the number of cells
shape-wrong-parity = a long walk with a k of the wrong parity

## The verdict

check-passed = Passed all {$cases} cases. The slowest took {$time}.
check-wrong = Wrong answer on {$case}.
check-slow = Too slow: no answer within {$seconds} seconds on {$case}.
check-flood = Stopped for printing too much on {$case}.
check-crashed = Crashed on {$case}.
check-not-compiled = The solution does not compile.
check-ended = The program ended without an answer ({$status}).
check-route = The right route (*) from S to E, around any walls (#): {$route}
check-expected = Expected: {$answer}
check-got = Got:      {$answer}
check-first-difference = They first differ at letter {$letter}.
check-input = The input, ready to paste:
check-long-input = The input is too long to show here. --json prints it whole.
check-growth = How the time grows on {$shape}:
check-cells = {$cells} cells
check-milliseconds = {$time} ms
check-no-answer = no answer
check-own-limit = The limit of {$seconds} seconds a case is our own, not the judge's.
check-steep = Warning: the time grows much faster than the number of cells, so the judge's efficiency tests may fail. Is a cell visited again and again, or a list searched from its start?
check-unsteady = Warning: a case failed, and then passed in a fresh process. Something is kept from one call to the next, or left to chance.
check-likely-cause = Likely cause: {$advice}

## What to do about it

advice-ties = a cell is entered again for every route to it. Look for <= where < belongs (ties), a cell marked on leaving the queue instead of on joining it (late-mark), or a DFS that tries every path.
advice-shared-visited = one visited array serves both legs (shared-visited). The way from the lever may cross cells that the first search marked, so begin it with a new array.
advice-solid-exit = the closed exit is treated as a wall (solid-exit). You may walk over it on the way to the lever.
advice-early-exit = the search stops at the exit before the lever is pulled (early-exit). Until then the exit is a cell like any other.
advice-unchecked-leg = a failed leg's -1 is added as if it were a length (unchecked-leg). If either leg fails, the answer is -1.
advice-count-moves = moves are counted, where the judge counts cells (count-moves). The start counts too, so begin at 1.
advice-no-parity = there is no parity check (no-parity). If k minus the distance to the exit is odd, answer "impossible" at once.
advice-no-pruning = there is no pruning (no-pruning). Skip a move that leaves the exit farther away than the moves left, and stop at the first full walk.
advice-wrong-order = moves are not tried in alphabetical order (wrong-order). Try d, l, r, u.
advice-dfs = a depth-first search returns the first route that it finds, which need not be the shortest. Use a queue.
advice-endless = This case is not one that should take long. Look for a loop that never ends, such as one that never marks a cell as visited.
advice-flood = Look for a print inside a loop that never ends, and take out prints that were only for debugging.
advice-stack = The recursion went too deep. If it does have an end, use a loop with a queue or a stack. In Python, sys.setrecursionlimit raises the limit.
advice-memory = It ran out of memory. Is something added to a queue or a list without end?
