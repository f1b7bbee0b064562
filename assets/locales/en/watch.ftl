## Help

option-trace = Record the solution line by line on the failing maze, the --on maze or the problem's example

## Recording

watch-cannot-trace = C++ is checked but not traced. Python, Java and JavaScript can be watched line by line.
watch-cannot-trace-command = A command is checked but not traced. Python, Java and JavaScript files can be watched line by line.
watch-too-large = A maze of {$size} is too large to trace. The limit is {$limit} cells.
watch-failed = The solution could not be traced: {$cause}

## What was found

watch-axes-row-column = (row, column) from {$first}
watch-axes-x-y = (x, y) from {$first}
watch-queue = queue
watch-stack = stack
watch-priority-queue = priority queue
watch-call-stack = call stack
watch-summary = Traced on a maze of {$size}. Lines run: {$steps}. Cells reached: {$reached}.
watch-cut = The recording was cut there, and the program went on.
watch-frontier = Frontier: {$name} ({$kind})
watch-grid = Grid: {$name}
watch-cells = Cells are written as {$axes}.
watch-nothing-found = No queue, stack or visited grid was found.
watch-order = The order in which cells were first reached:

## Faults. Cells are (row, column) from 1, as everywhere.

watch-number = {$number}
watch-either = {$one} or {$other}
watch-fault-mark = Line {$line} marks {$cell} as {$value}, but it should be {$right}.
watch-fault-item = Line {$line} reaches {$cell} with the distance {$value}, but it should be {$right}.
watch-fault-wall = Line {$line} marks {$cell}, which is a wall.
watch-fault-unreachable = Line {$line} marks {$cell}, which no route leads to.
watch-fault-jump = Line {$line} reaches {$cell}, though no move leads there from a cell reached before.
watch-fault-shared-rows = Line {$line} marks both {$first} and {$other} at once, because their rows are the same list.
watch-fault-again = Line {$line} queues {$cell} a second time, and it is queued {$times} times before the recording is cut.
watch-fault-missed = The search ends without ever reaching {$cell}, which is on the best route.
watch-fault-not-again = After the lever, the search never comes back to {$cell}, which is on the best route to the exit.
watch-fault-answer = The search gets as far as the exit {$cell}, but the answer is {$answer} where it should be {$right}.
watch-fault-no-way = No route leads to {$cell}, but the answer is {$answer} where it should be {$right}.
watch-fault-move = Move {$number}, from {$cell}, is {$made} where it should be {$right}.
watch-fault-error = Line {$line} ends in an error while the search is at {$cell}.
