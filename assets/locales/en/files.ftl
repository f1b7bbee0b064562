## Opening a maze

open = Open a maze
open-drop = Paste a maze, or drop a file on this window
open-kinds = Maze codes, test cases inside code, judges' inputs, grids, drawings in text, pictures, lessons and your own solutions.
open-no-dialog = If no file dialog appears on your system, type the path.
open-failed = That could not be opened
open-unchanged = Your game is as you left it.
open-recent = Recent files
open-which = Maze { $number } of { $count }
open-how-read = How it was read
open-note = { $note }.
open-pointing = Click a cell to move the start or the exit. With the keyboard, point with Shift and the arrows, then press X.
open-symbols = Click a symbol to change what it stands for.
open-space = space
open-path-prompt = The path of a maze, a lesson, a solution or a class's folder
button-back = Back
button-paste-maze = Paste a maze
button-browse = Choose a file…
button-type-path = Type a path
button-aim-start = Place the start
button-aim-exit = Place the exit
button-swap-wall = Swap wall and floor
button-clear = Clear
button-cancel = Cancel

## Converting

convert-loss = "{ $spelling }" cannot hold this maze: { $lost } would be lost; "native" and "code" hold any maze
lost-keys = its keys and doors
lost-tiles = its { $feature }
lost-levers = the lever
lost-walls = its walls, since the seven numbers describe an open grid,
lost-exits = all its exits but one
lost-goal = its goal of collecting everything
lost-k = its number of moves, k,
lost-ends = where it starts and ends
convert-drops-title = the title is left out
convert-drops-walk = the walk is left out; only a code can carry one
convert-changes-unit = it will be answered in { $unit }; the best route is the same

## Pictures

export-too-large = the maze is too large to draw: the limit is { $limit } cells for this kind of file
export-nothing-moves = there is no route, walk or search to animate
export-no-route = there is no way out, so no route is drawn
export-too-large-for-page = a { $size } maze is too large for a page: its cells would be too small to write in
export-too-few = only { $count } different mazes of that kind could be made; choose a larger size
export-no-distance-table = a table of distances cannot be worked out cell by cell with digs, with switches, or with doors among other tiles: the way on depends on what was done before. Choose the route exercise
export-several-layers = this exercise visits each cell once, but a search can come back to a cell in a maze with keys, digs, switches, several levers or no exit. Choose another maze, or the route exercise
export-too-few-steps = the search ends at step { $steps }, which is too soon for this question
export-no-room-for-table = a { $size } maze and its table do not fit one page; choose a smaller maze or an earlier step
export-answer-too-long = the answer would not fit the page: k can be at most { $limit }
export-puzzle-count = a worksheet takes 1 to { $limit } mazes, and there are { $count }
export-failed = the picture could not be encoded
export-work = Expanded { $expanded } · enqueued { $enqueued }
export-exact = Exactly { $k } moves
export-digs = Digs allowed: { $digs }
export-walk-cost = Solid line: the walk, { moves-made }, cost { $cost }
export-best-cost = Dashed line: the best route, { moves-made }, cost { $cost }
export-walk = Solid line: the walk, { moves-made }
export-best = Dashed line: the best route, { moves-made }

## Worksheets

sheet-key = Answer key
sheet-name = Name
sheet-page = { $page } / { $pages }
sheet-puzzle = Puzzle { $number }
sheet-seed = seed { $seed }
sheet-answer = Answer
sheet-farthest = Largest distance
sheet-exit = Go from the start (S) to an exit (E), one cell up, down, left or right at a time.
sheet-levers = Go from the start (S) to { $levers ->
        [one] the lever
       *[other] every lever
    } (L), and then to an exit (E), one cell up, down, left or right at a time. You may cross any cell again, the exit too.
sheet-collect = From the start (S), visit every lever (L) and every key, one cell up, down, left or right at a time.
sheet-doors = A door (in a square) opens once you have the key with its letter.
sheet-fewest = What are the fewest moves?
sheet-cheapest = A move costs the number in the cell where it ends, or 1 if there is none. What is the least total cost?
sheet-mud = Mud: a move that ends here costs its number.
sheet-free = Free ground: a move that ends here costs nothing.
sheet-ice = Ice: you slide on until you are off the ice or the way is blocked. A whole slide is one move.
sheet-switch = Switch: each time you enter it, shut gates open and open gates shut.
sheet-shut-gate = Gate, shut at first: you cannot enter it while it is shut.
sheet-open-gate = Gate, open at first: you can cross it while it is open.
sheet-digs = Wall: you may dig into one, as one move, { $digs ->
        [one] only once in all
       *[other] up to { $digs } times in all
    }. It caves in behind you.
sheet-digs-ice = Wall: you may dig into one, as one move, { $digs ->
        [one] only once in all
       *[other] up to { $digs } times in all
    }. It caves in behind you. A slide never digs.
sheet-rock = Hard rock: it cannot be entered or dug.
sheet-exact = Finish after exactly { $k } moves, and write them as d (down), l (left), r (right) and u (up). Which such string comes first in dictionary order?
sheet-distances = Write each cell's distance: the fewest moves to it from the start (S), going up, down, left or right. Begin with 1 beside the start, then 2 beside each 1, and so on.
sheet-distances-moves = Write each cell's distance: the fewest moves to it from the start (S), going up, down, left or right.
sheet-distances-cost = Write each cell's distance: the least total cost to it from the start (S), going up, down, left or right. A move costs the number printed in the cell where it ends, or 1 if there is none.
sheet-distances-stops = Leave out the cells where you cannot stop.
sheet-doors-shut = Doors count as walls.
sheet-no-route = If there is no such route, write { $answer }.
sheet-distances-unreached = Leave blank any cell that cannot be reached.
sheet-way-u = up
sheet-way-d = down
sheet-way-l = left
sheet-way-r = right
sheet-order = { $a }, { $b }, { $c }, { $d }
sheet-bfs = Run breadth-first search (BFS). At first the queue holds only the start (S), which is marked. In each step, take the front cell out, and try its neighbours in the order { $order }. Put each unmarked one at the back, and mark it as it goes in.
sheet-dijkstra = Run Dijkstra's algorithm. At first the priority queue holds only the start (S), at distance 0. In each step, take out the cell with the least distance; in a tie, the one that went in first. Try its neighbours in the order { $order }. A move costs the number in the cell where it ends, or 1 if there is none. If a neighbour has no distance yet, or the new one is strictly less, put it in with the new distance.
sheet-stop-at-exit = Stop as soon as you take out an exit (E), without trying its neighbours, or when the queue is empty.
sheet-stop-at-lever = Stop as soon as you take out the lever (L), without trying its neighbours, or when the queue is empty. An exit (E) counts as floor.
sheet-costs-ignored = BFS ignores costs.
sheet-slide-neighbour = On ice, the neighbour is the cell where the slide ends.
sheet-visit-order = Number the cells in the order in which you take them out. S is 1. Leave the other cells blank.
sheet-queue = For each step in the table, write the cell taken out and the queue after that step. Write a cell as (row, column).
sheet-dijkstra-table = Fill in the table, with cells as (row, column). "From" is the cell that gave it its distance. List the queue in the order in which it would be taken out.
sheet-last-number = Last number
sheet-step = Step
sheet-taken = Taken out
sheet-distance = Distance
sheet-previous = From
sheet-queue-after = Queue after the step, front first
sheet-priority-queue-after = Priority queue after the step (cell: distance)
sheet-empty = empty

## Sharing

share = Share
share-edit = Edit this maze
share-copy = Copy as
share-copy-about = A code is one line that holds the whole maze. Whoever gets it pastes it into the game.
share-picture = Save a picture
share-picture-about = It shows what is on screen. A GIF plays the walk, the route or the search.
share-worksheet = Save a worksheet
share-worksheet-about = A PDF of { $count } new mazes, or of this one. Choose what goes in it, and then an exercise.
share-worksheet-name = worksheet
share-key-name = worksheet key
share-pages-key = Key to the last one
share-pages-puzzles = Puzzles only
share-pages-all = With the key
share-own-maze = This maze
share-new-mazes = New mazes
spelling-native = Maze file
spelling-programmers = Programmers
spelling-java = Java
spelling-python = Python
spelling-cpp = C++
spelling-csv = CSV
spelling-baekjoon = Baekjoon
spelling-code = Code
spelling-with-walk = Code with my walk
style-art = In colour
style-print = Black and white
exercise-route = Find the best route
exercise-distances = Write each cell's distance
exercise-visit-order = Number the cells as visited
exercise-queue = Write the queue
exercise-dijkstra = Dijkstra's table
paper-a4 = A4
paper-letter = Letter
save-prompt = Save as
save-exists = That file exists. Press Enter again to replace it.
saved-as = Saved { $path }
copied = Copied: { $text }
no-clipboard = The clipboard cannot be used: { $cause }
task-cancelled = Cancelled.
task-panicked = That could not be finished because of a bug in the game. You can go on playing. The error was: { $cause }
help-editor-drawing = Choose a tool on the left and a tile above. The left mouse button draws, and the right one erases.
help-editor-ends = A maze needs a start and an exit. Drag either of them, or a lever, a key or a door, to move it.
help-editor-tiles = Wall, rock, ice and mud are painted. Cost sets what the mud costs. Choose the gate again to place it open. With digs, walls can be dug and rock cannot.
help-editor-route = The dashed line is the best route. It follows your drawing as you change it.
help-editor-gamepad = Gamepad: the cross moves the cursor. Left button: pen down or up. Right: undo. Bottom: use the buttons on screen.
help-key-cursor = Move the cursor
help-key-pen = Put the pen down, or lift it
help-key-erase = Erase the cell under the cursor
help-key-undo-stroke = Undo and redo
help-key-try = Play this maze; search it in the classroom
help-key-save = Save to a file; copy or export
help-key-turn = The previous or next maze in the file
rival = A walk of { moves-made }
rival-about = It came with this maze. Walk, and its ghost races you move for move.
rival-took = The ghost's walk has { moves-made }
rival-cost = A walk that cost { $cost }
rival-took-cost = The ghost's walk cost { $cost }
rival-is-shown = This is the walk from the code
button-watch-rival = Watch its review

## The editor

editor = Editor
menu-about-editor = Draw your own
editor-blank = Blank
editor-generate = Generate
editor-save = Save
editor-title = Title
editor-no-exit = Collect all, no exit
editor-show-route = Show the best route
editor-size-prompt = Rows and columns, such as 15x21
editor-k-prompt = The number of moves, k
editor-bad-k = k is a whole number from 0 to { $limit }
editor-lacks = Not finished yet
editor-lacks-start = It needs a start. Choose Start, then a cell.
editor-lacks-exit = It needs an exit. Choose Exit, then a cell.
editor-unfinished = Only a finished maze can be saved as a file. The editor keeps your drawing in the meantime.
editor-replaced = This maze has taken the place of your drawing. Undo brings the drawing back.
editor-answer = Answer: { $answer }
editor-advice = Left button draws, right erases. Drag a thing to move it. Keys: arrows, Space and Del.
tool-pencil = Pencil
tool-line = Line
tool-rectangle = Rectangle
tool-fill = Fill
tool-eraser = Eraser
tool-start = Start
tool-exit = Exit
tool-lever = Lever
tool-key = Key
tool-door = Door
tool-switch = Switch
tool-shut-gate = Shut gate
tool-open-gate = Open gate
paint-wall = Wall
paint-rock = Rock
paint-ice = Ice
paint-ground = { $cost ->
        [0] Free
       *[other] Mud
    }
paint-cost = Cost { $cost }
editor-digs = Digs: { $digs }
tool-colour = Colour
tool-pan = Move view

## Slow work

progress-starting = One moment…
progress-reading = Reading the maze… { $percent }%
progress-making = Making the maze… { $percent }%
progress-solving = Solving the maze… { $percent }%
progress-searching = Recording the search… { $percent }%
progress-exporting = Making the file… { $percent }%
