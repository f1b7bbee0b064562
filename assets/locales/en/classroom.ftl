## Searches

algorithm-bfs = Breadth-first search
algorithm-dfs = Depth-first search
algorithm-astar = A* search
algorithm-greedy = Greedy search
algorithm-bidirectional = Bidirectional BFS
algorithm-wall-follower = Wall follower
algorithm-dead-end-fill = Dead-end filling
algorithm-dfs-relax = DFS that re-enters cells
algorithm-backtrack = Backtracking
algorithm-dijkstra = Dijkstra's algorithm
algorithm-zero-one-bfs = 0-1 BFS
algorithm-dfs-recursive = Recursive DFS
promise-shortest = Promises the shortest route
promise-none = Does not promise the shortest route
promise-first = Promises the first string, not the shortest
promise-broken = With this mistake, promises nothing
promise-cheapest = Promises the cheapest route
promise-fewest-moves = Promises the fewest moves, not the least cost
promise-by-reentering = Unlike plain DFS, finds the best route, slowly
promise-overestimates = h may overestimate, so it may miss the best route
promise-by-luck = Right only because a cell costs the same from every side
heuristic-zero = h = 0
heuristic-manhattan = Manhattan distance
heuristic-euclidean = Euclidean distance
heuristic-weight = weight ×{ $weight }
heuristic-missed = It missed the best route: { $answer } against { $best }.
heuristic-got-away = This time it still gave the right answer.
order-of = { $a }{ $b }{ $c }{ $d }
order-u = u
order-d = d
order-l = l
order-r = r

mistake-ties = <= for <
mistake-late-mark = Marks on leaving the queue
mistake-shared-visited = One visited array for both legs
mistake-solid-exit = Closed exit as a wall
mistake-early-exit = Stops at the closed exit
mistake-unchecked-leg = Adds -1 as a length
mistake-count-moves = Counts moves, not cells
mistake-no-parity = No parity check
mistake-no-pruning = No pruning
mistake-wrong-order = Not in alphabetical order
mistake-one-layer = One visited array for all layers
mistake-mark-on-push = Marks on joining the queue
mistake-stop-on-push = Stops when the goal is pushed
mistake-shared-rows = Rows that are one list

plan-unknown-algorithm = there is no algorithm called "{ $name }"; the algorithms are { $known }
plan-unknown-mistake = there is no mistake called "{ $name }"; the mistakes are { $known }
plan-bad-order = an order has each of u, d, l and r once, such as udlr
plan-unknown-heuristic = there is no heuristic called "{ $name }"; the heuristics are { $known }
plan-bad-weight = a weight is a number from 0 to 100, such as 1.5
plan-no-heuristic = { $algorithm } uses no heuristic; only astar and greedy do
plan-no-weight = { $algorithm } uses no weight; only astar does
plan-needs-k = backtrack is for the exact rule: give the maze a k, with --moves or a "moves:" line
    .window = backtrack is for the exact rule: give the maze a k, with a "moves:" line
plan-cannot-search = { $algorithm } cannot search a maze with { $feature }: { $reason }
plan-needs-zero-one = it needs every move to cost 0 or 1, so use dijkstra
plan-needs-plain = it is for the exact rule, which has only plain floor
plan-needs-way-back = it needs moves that can be taken back
plan-ignores-k = only backtrack uses k; this search looks for a route of any length
plan-needless = the mistake { $mistake } cannot be made by { $algorithm } on this maze
trace-work = Expanded: { $expanded }. Enqueued: { $enqueued }.

## Pseudocode. A line has room for about 40 letters, less two for each indent.

code-queue-start = queue = [start]; dist[start] = 0
code-queue-while = while the queue is not empty:
code-queue-take = cell = take from the front
code-if-goal = if cell is the goal: return dist
code-for-next = for next in neighbours ({ $order }):
code-if-shorter = if dist[cell] + 1 < dist[next]:
code-if-new = if next is new:
code-queue-put = set dist[next]; enqueue next
code-fail = return -1
code-stack-start = stack = [start]
code-stack-while = while the stack is not empty:
code-stack-take = cell = take from the top
code-stack-skip = if visited: skip; else mark it
code-for-unvisited = for next in unvisited ({ $order }):
code-stack-put = push next
code-astar-take = cell = least f = g + h
code-greedy-take = cell = least h
code-dijkstra-take = cell = take the least dist
code-skip-stale = if the entry is stale: skip
code-if-cheaper = if dist[cell] + cost < dist[next]:
code-cost-put = set dist[next]; push next
code-deque-start = deque = [start]; dist[start] = 0
code-deque-while = while the deque is not empty:
code-deque-take = cell = take from the front
code-deque-set = set dist[next]
code-deque-front = if cost = 0: push on the front
code-deque-back = else: push on the back
code-recursive-visit = dfs(cell): mark cell visited
code-recursive-goal = if cell is the goal: return true
code-recursive-call = if dfs(next): return true
code-recursive-return = return false (backtrack)
code-both-start = queue = [start, goal]
code-both-meet = if the other side has it: join
code-wall-start = walk ahead until you meet a wall
code-wall-while = while not at the goal:
code-wall-turn = go right, ahead, left or back
code-wall-loop = if back where it began: return -1
code-wall-done = return the moves made
code-fill = fill dead ends until none is left
code-relax-visit = visit(cell, d): dist[cell] = d
code-relax-goal = if cell is the goal: return
code-relax-call = visit(next, d + 1)
code-relax-call-cost = visit(next, d + cost)
code-return = return
code-verbatim = { $code }
code-relax-done = return dist[goal], or -1 if unset
code-check-distance = if dist(start) > k: impossible
code-check-parity = if k - dist is odd: impossible
code-back-visit = visit(cell, left):
code-back-goal = if left = 0 on the exit: done
code-back-for = if left > 0, for move in { $order }:
code-back-blocked = if off the grid or wall: skip
code-back-prune = if dist(next) > left - 1: skip
code-back-call = visit(next, left - 1)
code-back-fail = impossible
code-states = (a state is a cell and its layer)
code-leg-lever = a = search(start → lever)
code-leg-exit = b = search(lever → exit), afresh
code-add-legs = answer = a + b, or -1 if either is
code-count-cells = answer = moves + 1 (cells)

code-ties = if dist[cell] + 1 <= dist[next]:
code-late-take = cell = take; mark it visited now
code-late-test = if next is not marked visited:
code-shared-visited = b = search(lever → exit), same marks
code-solid-exit = a = search(start → lever), E is wall
code-early-exit = if it meets the exit: answer = a
code-unchecked-leg = answer = a + b
code-count-moves = answer = moves
code-no-parity = (no parity check)
code-no-pruning = (no pruning)
code-ties-cost = if dist[cell] + cost <= dist[next]:
code-late-put = push next at dist[cell] + cost
code-mark-on-push = if next was never pushed:
code-stop-on-push = if next is the goal: return dist
code-one-layer = (one visited array for all layers)
code-shared-rows = visited = [[False] * m] * n

## What just happened, and why

say-ready = Nothing has happened yet. Press Space to play, or → for one step.
say-ready-projected = The search has not started yet.
say-answer = It answers { $answer }.
say-answer-cost = It answers { $answer }, the cost of its route. Moves made: { $moves }.
say-capped = Stopped after { $steps } steps, with no answer yet.
say-start = The search begins at { $cell }, at distance 0.
say-start-backward = A second search begins at the goal, { $cell }, and spreads the other way.
say-start-again = A fresh search begins at { $cell }, so every cell can be visited once more.
say-start-shared = The second search begins at { $cell }, but the old marks still bar the way.
say-put = { $cell } is new, so it joins the queue at distance { $distance }.
say-push = { $cell } is not visited yet, so it goes on top of the stack.
say-put-late = { $cell } is waiting already but not marked, so it joins again: entry { $entered }.
say-tie = { $cell } is entered again, because { $distance } <= { $before }: entry { $entered }.
say-improve = { $cell } is entered again, because { $distance } is less than its old distance, { $before }.
say-call = { $cell } is new, so the recursion enters it at distance { $distance }.
say-take = { $cell } leaves the queue because it has waited longest. Its distance is { $distance }.
say-pop = { $cell } leaves the stack because it is the newest entry.
say-take-astar = { $cell } is taken because g + h = { $distance } + { $h } = { $f } is the least f.
say-take-greedy = { $cell } is taken because it looks nearest to the goal: h = { $h }.
say-stale = This entry for { $cell } is skipped, since a newer one has taken its place.
say-stale-visited = { $cell } was visited after this entry was pushed, so it is skipped.
say-stale-cost = This entry for { $cell }, at { $distance }, is stale: the cell has been reached at { $before }. It is skipped.
say-push-again = { $cell } is on the stack but not visited yet, so it goes on top as well.
say-relax = { $from } + { $cost } = { $distance } < ∞, so { $cell } joins the queue at { $distance }.
say-relax-again = { $from } + { $cost } = { $distance } < { $before }, so { $cell } joins the queue again at { $distance }.
say-keep = { $from } + { $cost } = { $distance } is not less than { $before }, so { $cell } keeps its distance.
say-duplicate = { $cell } is not marked yet, so it joins again at { $from } + { $cost } = { $distance }, although it waits at { $before }.
say-put-astar = { $cell } joins the queue with g = { $from } + { $cost } = { $distance }, h = { $h } and f = { $f }.
say-put-front = { $from } + 0 = { $distance }: the move is free, so { $cell } joins at the front.
say-put-back = { $from } + 1 = { $distance }: the move costs 1, so { $cell } joins at the back.
say-take-cheapest = { $cell } is the cheapest in the queue, so its distance, { $distance }, is final.
say-take-front = { $cell } leaves the front of the deque. Its distance is { $distance }.
say-call-deeper = { $cell } is not visited, so a call for it goes on the call stack.
say-backtrack = { $cell } has no unvisited neighbour left, so its call returns.
say-barred-row = { $cell } was never reached, but its row is every row's list, so it looks visited.
say-barred-layer = { $cell } is new in this layer, but another layer's mark bars the way.
say-stop-on-push = The goal { $cell } has only joined the queue, at { $distance }, but the search stops.
say-goal-moves = { $cell } is the goal, at move { $distance }. Costs were ignored, so a cheaper route may exist.
say-give-up-barred = Everything left looks visited, so it gives up.
say-after-slide = A slide of { $cells } cells is one move. { $sentence }
say-in-layer = { $sentence } Its layer: { $layer }.
say-goal-shortest = { $cell } is the goal, at distance { $distance }. Nothing still waiting could do better.
say-goal = { $cell } is the goal, at distance { $distance }. A better route may exist.
say-goal-early = { $cell } is the exit, so the search stops, although the lever is not pulled.
say-goal-walked = The wall has led to the goal after { $distance } moves.
say-arrive = The goal is reached at distance { $distance }, but a shorter way may yet turn up.
say-return = Nothing more can be improved from { $cell }, so its call returns.
say-meet = The two searches touch at { $cell }: { $distance } + { $estimate } = { $sum } moves.
say-fill = { $cell } has one way out at most, so no route passes through it. It is filled in.
say-follow = It goes { way }, the first open way that keeps to the wall.
say-looped = It has been all round this wall without meeting the goal, so it gives up.
say-give-up = Nothing is left to try, so the goal cannot be reached.
say-give-up-unchecked = Nothing is left to try, so this leg is -1, which will be added as a length.
say-cut-off = Walls cut off the exit, so no k can work.
say-too-far = The exit is { $needed } away and { $needed } > k = { $k }, so it is impossible.
say-near-enough = The exit is { $needed } away and { $needed } <= k = { $k }, so it is near enough.
say-odd = { $k } - { $needed } = { $spare } is odd, and spare moves go only in pairs, so it is impossible.
say-even = { $k } - { $needed } = { $spare } is even, so the spare moves can be used up in pairs.
say-back-start = The walk begins with { $left } moves left.
say-taken = { $way } ({ way }) is taken: distance { $needed } <= { $left } left.
say-not-pruned = { $way } ({ way }) is taken, although distance { $needed } > { $left } left.
say-pruned = { $way } ({ way }) is pruned: distance { $needed } > { $left } left.
say-off-grid = { $way } ({ way }) is off the grid.
say-into-wall = { $way } ({ way }) runs into a wall.
say-back-found = The last move lands on the exit, so this walk is the answer.
say-back-missed = No moves are left and this is not the exit, so the last move is taken back.
say-back-return = All four moves have failed here, so the last move is taken back.
say-back-give-up = Every walk has been tried, and none ends on the exit.

## Lesson files

lesson-at-line = line { $line }: { $cause }
lesson-syntax = { $cause }
lesson-newer = this lesson was written for a newer Maze Escape
lesson-no-scene = a lesson needs at least one [[scene]]
lesson-no-maze = the first scene needs a maze
lesson-too-large = the lesson's mazes are too large: the limit is { $limit } cells in all
lesson-searches = a scene has one search or two
lesson-step = step is a number from 0, "end" or "difference"
lesson-question = this scene needs both a question and an answer, or neither
lesson-kept = note: { $name } is there already, and was left as it is

## The screen

classroom = Classroom
classroom-title = { $title } · { $scene }/{ $scenes }
lessons-title = Lessons
lessons-resume = Back to scene { $number } of “{ $title }”
lessons-scenes = { $scenes } { $scenes ->
        [1] scene
       *[other] scenes
    }
lessons-own = To give a lesson from a file, drop the file on this window.
my-lesson = My lesson
my-lesson-about = Build and give your own
my-lesson-unreadable = Your lesson does not open, and its file has been left as it is. Mend the file, or choose “New lesson”, which keeps it under another name.
my-lesson-empty = Your lesson has no scenes yet. Open any lesson, or paste a maze into the classroom with Ctrl+V. Set up what you want to show, and press K to keep it as a scene.
my-lesson-saved = My lesson is saved, with { $scenes } { $scenes ->
        [one] scene
       *[other] scenes
    }.
my-lesson-kept = The earlier lesson is kept as { $path }
my-lesson-unsaved = My lesson is not saved. Before you quit, choose “Save a copy” in My lesson. ({ $cause })
my-lesson-not-changed = My lesson was not changed. { $cause }
my-lesson-reread = Read it again
my-lesson-add-prompt = Add this to my lesson. What should its caption say?
my-lesson-replace-prompt = Replace this scene of my lesson. What should its caption say?
my-lesson-title-prompt = The title of the lesson
my-lesson-caption-prompt = The caption of this scene
my-lesson-question-prompt = A question for the class. Leave it empty for none
my-lesson-answer-prompt = Its answer
my-lesson-replace = In the classroom, K adds a scene. To change this one's maze, searches or step, open it with Enter, change it, and press Shift+K.
my-lesson-rename = Rename
my-lesson-save = Save a copy
my-lesson-new = New lesson
my-lesson-earlier = Earlier
my-lesson-later = Later
my-lesson-caption = Caption
my-lesson-question = Question
my-lesson-remove = Delete
my-lesson-give = Give from here
lesson-over = That was the last scene.
button-new-line = New line
button-keep-scene = Add this to my lesson
button-options = Show
options-panels = Panels
panel-code = Code
panel-queue = Queue
panel-sentence = Sentence
panel-counters = Counters
panel-tree = Search tree
options-pseudocode = Pseudocode
options-copy = Copy the program
options-copied = The whole program is copied, with this maze in it.
options-no-listing = This search has only pseudocode on this maze.
options-coordinates = Cells
options-from-one = Count from 1
options-from-zero = Count from 0, as code does
tree-too-large = The tree is drawn only for a small maze, up to { $nodes } cells reached.
frontier-hidden = (hidden until you answer)
say-walk-back = Walking back from the exit: the parent of { $cell } is { $parent }.
caption-maze-changed = The maze has been changed, so this scene's words may no longer be true. Z undoes the change.
button-classroom = Classroom
button-lessons = Lessons
button-play-maze = Walk it
button-projector = Projector
button-play = Play
button-pause = Pause
button-step = Step
button-wave = Wave
button-event = Event
button-scene = Scene
button-compare = Compare
button-difference = First difference
button-chart = Chart
button-answer = Show the answer
button-yes = Yes
button-no = No
button-done = Done
button-remove = Remove this search
button-order = Order of neighbours: { $order }
speed = { $steps }/s
speed-whole = All in 3 s
timeline = Step { $step } of { $steps }
k-is = k = { $k }
guess-right = Right!
guess-wrong = Not that one. Try again.

choose-algorithm = Algorithm
choose-mistakes = Mistakes to make
choose-unavailable = A faded algorithm cannot run on this maze. Only the mistakes that can be made here are listed.
frontier-queue = Queue, front first
frontier-stack = Stack, top first
frontier-priority = Priority queue, best first
frontier-deque = Deque, front first
frontier-stale = stale
frontier-calls = Call stack, newest first
frontier-walk = Moves, newest first
frontier-empty = (empty)
frontier-more = +{ $more }
count-expanded = Expanded
count-enqueued = Enqueued
count-calls = Calls
count-waiting = Waiting
count-stacked = On the stack
count-depth = Depth
verdict-right = That is right.
verdict-wrong = The right answer is { $answer }.
layer-lever = 1: start → lever
layer-exit = 2: lever → exit
layer-shared = Both legs in one array
layer-leg = Leg { $leg }
layer-no-lever = No lever pulled
layer-levers = Pulled: { $cells }
layer-many-levers = { $count } levers pulled
layer-no-key = No key
layer-key = Key { $letter }
layer-keys = Keys { $letters }
layer-no-dig = No wall dug
layer-dig = 1 wall dug
layer-digs = { $count } walls dug
layer-gates-first = Gates as at first
layer-gates-swapped = Gates swapped
layer-both = { $first } · { $second }
legend-visited = Visited
legend-current = Current
legend-again = Entered again
legend-filled = Filled
legend-waiting = Waiting
pointed = { $cell }: distance { $distance }, entered { $entered }×
pointed-unreached = { $cell }: not reached
badge-pruned = { way } ×
chart-title = Work against size
chart-about = Entries or calls on an open n x n maze. Each gridline is ten times the one below.

help-class-searches = Choose an algorithm, and any mistakes to make in it. A second search runs beside the first, on the same timeline.
help-class-board = Ringed cells are waiting, pale ones visited, and blue is the current cell. Red means entered again. Arrows point to each cell's parent.
help-class-walls = Click a cell to build or remove a wall, and press Z to undo. Point at a cell for its distance.
help-class-pointing = With the keyboard alone, Shift and the arrows point at a cell, and X clicks it.
help-class-gamepad = Gamepad: the cross steps. Top button: play. Right: start again. Left: answer. Bottom: use the buttons on screen. Shoulders: scene.
help-class-lessons = PageDown alone gives a lesson: it plays, shows the answer, and goes on. PageUp goes back, and Shift+PageDown skips.
help-key-play = Play or pause
help-key-step = One step back or forwards
help-key-wave = A whole wave back or forwards
help-key-event = The previous or next event, such as the lever
help-key-speed = Slower or faster
help-key-choose = Choose the first or the second search
help-key-difference = First difference; chart of work against size
help-key-k = Lower or raise k
help-key-options = Panels and coordinates; the language of the code
help-key-keep = Paste a maze; add this to my lesson
help-key-scene = Choose a scene
help-key-projector = Projector: large type on white
help-key-classroom = Take this maze to the classroom, and back
help-key-walk = Walk this maze yourself
help-key-share = Copy or export this maze; change it in the editor
