## Help

about-check = Run your solution to a Programmers or Baekjoon problem, and show the smallest maze that breaks it
examples-check =
    Examples:
      maze-escape check Solution.java
      maze-escape check solution.py --problem 159993 --open
      maze-escape check solution.py --on maze.txt
      maze-escape check homework --problem 2178 --csv marks.csv
      maze-escape check --problem 1844 -- ruby solution.rb

    This runs the code with your own rights, as if you had started it yourself. It is no sandbox, so check only code that you trust.

    A COMMAND gets each case as one line, a JSON array of the judge's arguments, and prints each answer as one line of JSON. For a Baekjoon problem it may be the whole program itself.
option-solution = A .java, .py, .cpp or .js file, as you submit it or as you keep it, or a folder of them
option-problem = Which problem it solves, if the code does not tell
option-open = Open the failing maze in the classroom, with the likely mistake beside the right search
option-program = For any other language: a program that exchanges JSON lines

## Before the first case

check-needs-problem = a COMMAND needs --problem with the problem's number
check-unknown-language = {$path} does not end in .java, .py, .cpp or .js. For another language, use: check --problem N -- COMMAND
    .window = {$path} does not end in .java, .py, .cpp or .js
check-no-signature = this does not look like a solution to Programmers 1844, 159993, 150365 or 169199 (a function named solution), or to Baekjoon 2178, 2206, 1194, 4485 or 1261 (a program that reads standard input). If it is one, name the problem with --problem
    .window = this does not look like a solution to any of the problems. If it is one, choose the problem
check-guessed = note: this looks like a solution to problem {$problem}. If it is not, name the problem with --problem.
check-cannot-start = cannot start {$program}: {$cause}
check-compiler-hung = the compiler had not finished after {$seconds} seconds
check-protocol = note: the command must read a line of JSON, print the answer as one line of JSON (text in double quotes), and flush its output.
check-compiling = Compiling
check-running = Checking problem {$problem}

## The cases

case-whole = {$kind} ({$size})
case-shrunk = a case of {$size}, cut down from {$kind}
case-example = official example {$number}
case-random = a random case
case-given = the given maze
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
edge-smallest = the smallest maze
edge-single-cell = a maze of a single cell
edge-saved-dig = a maze in which the wall must be broken late
edge-dig-shortens = a maze in which breaking a wall is a short cut
edge-key-on-the-way = a key that lies on the way to its door
edge-same-key-twice = a maze with the same key twice
edge-door-without-key = a door that has no key
edge-every-key = a maze that needs all six keys
edge-several-exits = a maze with several exits
edge-all-free = a maze in which nothing costs anything
edge-all-dearest = a maze in which every cell costs 9
edge-several-mazes = an input of several mazes
edge-one-slide = a goal that is one slide away
edge-slide-past-goal = a slide that passes over the goal
shape-open = an open grid with no walls
shape-walled-off-exit = an open grid with the exit walled off
shape-snake = one long winding corridor
shape-pillars = a grid of pillars
shape-scattered = a grid of scattered walls
shape-solid = a grid that is all walls
shape-equal-costs = a grid in which every cell costs 9
shape-random-costs = a grid of random costs
shape-long-walk = a long walk, with k about the number of cells
shape-wrong-parity = a long walk with a k of the wrong parity

## The verdict

check-passed = Passed all {$cases} cases. The slowest took {$time}.
check-right = The answer on this maze is right. It took {$time}.
check-wrong = Wrong answer on {$case}.
check-slow = Too slow: no answer in time on {$case}.
check-flood = Stopped for printing too much on {$case}.
check-crashed = Crashed on {$case}.
check-ended = The program ended without an answer ({$status}).
check-route = The right route (*) from S to E, around any walls (#): {$route}
check-marked-route = The right route, over the cells marked *: {$route}
check-last-route = The right route in the input's last maze, over the cells marked *: {$route}
check-no-moves = The start is also the exit.
check-expected = Expected: {$answer}
check-got = Got:      {$answer}
check-first-difference = They first differ at letter {$letter}.
check-input = The input, ready to paste:
check-long-input = The input is too long to show here. --json prints it whole.
check-growth = How the time grows on {$shape}:
check-cells = {$cells} cells
check-milliseconds = {$time} ms
check-no-answer = no answer
check-steep = Warning: the time grows much faster than the number of cells, so the judge's efficiency tests may fail. Is a cell visited again and again, or a list searched from its start?
check-steep-in-time = Note: it is in time, but the time grows much faster than the number of cells. Is a cell visited again and again, or a list searched from its start?
check-unsteady = Warning: a case failed, and then passed in a fresh process. Something is kept from one call to the next, or left to chance.
check-likely-cause = Likely cause: {$advice}
headline-passed = Passed all {$cases} cases
headline-right = Right on this maze
headline-wrong = Wrong answer
headline-slow = Too slow
headline-flood = Printed too much
headline-crashed = Crashed
time-programmers = Programmers usually allows {$seconds} seconds a case, and this problem has no efficiency tests.
time-efficiency = Programmers usually allows {$seconds} seconds a case. This problem's efficiency tests allow less, and their limit is not published.
time-baekjoon = Baekjoon allows {$seconds} s in C++, and up to {$slow} s in slower languages. Its machines may be faster or slower than this one.
time-no-extra = Baekjoon allows {$seconds} s for this problem in every language. Its machines may be faster or slower than this one.
time-small-case = A case this small gets at most {$seconds} seconds. That limit is our own, not the judge's.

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
advice-shared-rows = the search never leaves the row that it starts in. That happens when every row of the visited array is the same list (shared-rows), as with [[False] * m] * n. Make each row anew: [[False] * m for _ in range(n)].
advice-one-layer = one visited array serves every state (one-layer). A cell reached with another set of keys, or with the wall not yet broken, is a new state, so give the array a third index.
advice-late-mark = a cell is marked on leaving the queue (late-mark). Mark it when it joins the queue.
advice-bfs-on-costs = the first route to reach a cell is kept, as in a plain breadth-first search. It has the fewest moves, but need not cost the least. Use Dijkstra's algorithm, or a deque if every cost is 0 or 1.
advice-start-cost = the cost of the first cell is left out (count-moves). Begin with that cost, not with 0.
advice-free-exit = the cost of the last cell is left out (free-exit). Add a cell's cost on entering it.
advice-no-lever = the route goes straight to the exit (no-lever). It must visit the lever first.
advice-no-dig = no wall is ever broken (no-dig). One wall may be.
advice-many-digs = any number of walls are broken (many-digs). Keep in each queue entry whether the one wall has been broken.
advice-open-doors = doors are passed without their keys (open-doors). Check the test that compares a door with the keys held.
advice-shut-doors = no door ever opens (shut-doors). Check that a key is picked up, and that a and A get the same bit.
advice-one-exit = only one of the exits is used (one-exit). There may be several, and any of them ends the search.
advice-goal-stops = sliding over the goal counts as reaching it (goal-stops). The robot must stop there, against an obstacle or the edge.
advice-no-slide = the robot moves one cell at a time (no-slide). A move slides on until an obstacle or the edge, and counts once.
advice-slow = Look for work that is repeated: a cell that joins the queue more than once, a list that is searched or copied at each step, or a new search from every cell.
advice-endless = This case is not one that should take long. Look for a loop that never ends, such as one that never marks a cell as visited.
advice-flood = Look for a print inside a loop that never ends, and take out prints that were only for debugging.
advice-stack = The recursion went too deep. If it does have an end, use a loop with a queue or a stack. In Python, sys.setrecursionlimit raises the limit.
advice-memory = It ran out of memory. Is something added to a queue or a list without end?

## What was observed

seen-here = On this case, {$fault}.
seen-count = It fails on {$failed} of the {$cases} mazes that were compared.
seen-every-failure = In every failure, {$fault}.
seen-always = Whenever there is a way out, {$fault}.
seen-constant = It answers {$answer} on all the {$cases} mazes that were compared.
seen-never = It never answers {$answer}, not even when there is no way out.
seen-never-but = It never answers {$answer}. When there is no way out, it answers {$instead}.
seen-only-when = Among those mazes, it fails only when {$condition}.
seen-only-large = It is right on all {$cases} small mazes. If size is what matters, look for an array that is too short, an overflow, or a value for infinity that is too small.
seen-left-over = It gets each maze of this input right alone, and fails when they come together. Check what is reset, and what is counted, from one maze to the next.
seen-other-problem = It gets every official example of another problem right: {$problem}. If that is the one that it solves, choose problem {$number} (--problem {$number}).
    .window = It gets every official example of another problem right: {$problem}. If that is the one that it solves, choose problem {$number}.
fault-no-answer = it gives no answer
fault-returns-nothing = the function returns nothing
fault-prints-nothing = the program prints nothing
fault-prints-more = the first line of the output is right, but more is printed after it
fault-badly-printed = the output ends with the right number, but what comes before that is not what the problem asks for
fault-unreadable = the output is not in the form that the problem asks for
fault-number-as-text = the answer is a string, where a number is wanted
fault-not-a-number = the answer is not a whole number
fault-not-text = the answer is not a string
fault-too-small-by = the answer is {$by} too small
fault-too-small = the answer is too small
fault-too-large-by = the answer is {$by} too large
fault-too-large = the answer is too large
fault-missed-route = it answers {$answer} although there is a way out
fault-false-route = there is no way out, but it does not answer {$answer}
fault-not-moves = the answer has other letters than d, l, r and u
fault-wrong-length = the walk does not have exactly k moves
fault-misses-exit = the walk leaves the grid, or does not end on the exit
fault-not-first = the walk reaches the exit in k moves, but is not the first in alphabetical order
when-later-maze = another maze comes before it in the input
when-no-way-out = there is no way out
when-single-cell = the maze is a single cell
when-single-line = the maze is a single row or column
when-not-square = the numbers of rows and columns differ
when-taller = there are more rows than columns
when-wider = there are more columns than rows
when-several-exits = there are several exits
when-no-move-to-spare = k is exactly the distance to the exit
when-moves-to-spare = k is more than the distance to the exit
when-k-too-small = k is less than the distance to the exit
when-dig = the best route must break a wall
when-door = the best route must pass a door
when-up = the best route must go up
when-left = the best route must go left
when-down = the best route must go down
when-right = the best route must go right
when-up-or-left = the best route must go up or left
when-top-row = the best route must move to a cell of the top row
when-left-column = the best route must move to a cell of the left column
when-top-or-left = the best route must move to a cell of the top row or the left column
when-bottom-or-right = the best route must move to a cell of the bottom row or the right column

## The problems, and the mazes that they cannot take

problem-title-1844 = Programmers 1844: Game Map Shortest Distance
problem-title-159993 = Programmers 159993: Maze Escape
problem-title-150365 = Programmers 150365: Maze Escape Commands
problem-title-169199 = Programmers 169199: Ricochet Robot
problem-title-2178 = Baekjoon 2178: Maze Search
problem-title-2206 = Baekjoon 2206: Break a Wall and Move
problem-title-1194 = Baekjoon 1194: The Moon Is Waxing, Let's Go
problem-title-4485 = Baekjoon 4485: The One in Green Is Zelda, Right?
problem-title-1261 = Baekjoon 1261: Algospot
check-unfit = this maze cannot be an input of "{$problem}": {$reason}
unfit-digs = the problem does not allow that many digs ({$digs})
unfit-levers = it has more than one lever
unfit-lever = the problem has no lever
unfit-no-lever = the problem needs a lever
unfit-k = the problem has no exact number of moves (k)
unfit-no-k = the problem needs an exact number of moves (k)
unfit-no-exit = it has no exit
unfit-exits = the problem has only one exit
unfit-not-square = the problem needs as many rows as columns
unfit-corners = the problem starts at the top left and ends at the bottom right
unfit-same-cell = the start, the exit and any lever must be on different cells
unfit-covered = the start and the exit must be on open ground, and {$cell} is not
unfit-tile = the problem has no symbol for the tile at {$cell}
unfit-no-way-out = the problem promises a way out, and this maze has none
