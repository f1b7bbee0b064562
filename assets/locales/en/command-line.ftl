## Help

heading-usage = Usage
heading-commands = Commands
heading-options = Options

about-maze-escape = Walk a maze, see the best route, and learn where you lost moves. With no command, opens the game.
examples-maze-escape =
    Examples:
      maze-escape maze.txt
      echo '["SOL","XXO","EOO"]' | maze-escape solve
      maze-escape generate --rule exact --seed 7

    A maze may be a judge's input, pasted code with one in it, a grid, a drawing in text, a picture, or a PDF that this program wrote. For a command's options, add --help after it.
about-play = Open the game, on a maze if one is given
examples-play =
    Examples:
      maze-escape play maze.txt --record attempt.json
      echo 3 4 2 3 3 1 5 | maze-escape play -
about-solve = Print each maze's answer as the judge would
examples-solve =
    Examples:
      maze-escape solve maze.txt --json
      echo '[[1,0],[1,1]]' | maze-escape solve
      maze-escape solve map.txt --digs 1
      maze-escape solve grid.txt --format costs

    With no FILE, reads standard input. No way out is an answer too (-1 or impossible), and exits with status 0.
about-review = Tell where a walk lost moves or cost, and where it got stuck
examples-review =
    Example:
      maze-escape review maze.txt --walk rrlrrrdd
about-generate = Make a new maze that has a way out
examples-generate =
    Examples:
      maze-escape generate --rule lever --size 15x21 --seed 7 -o maze.txt
      maze-escape generate --algorithm caves --size 21x40 --levers 3 --keys 2

about-classroom = Open the classroom, on a lesson or on a search of a maze
examples-classroom =
    Examples:
      maze-escape classroom maze.txt --algorithm dfs
      maze-escape classroom --copy-lessons my-lessons
      maze-escape classroom my-lessons/2-bfs-against-dfs.toml
about-trace = Run one of the classroom's searches, and count its work
examples-trace =
    Example:
      maze-escape trace maze.txt --algorithm bfs --mistake ties --json

about-completions = Print a script that lets a shell complete these commands
examples-completions =
    Example:
      source <(maze-escape completions bash)
option-shell = Which shell it is for
about-manual = Print the manual page
examples-manual =
    Example:
      maze-escape manual | man -l -

about-convert = Write a maze in another spelling, or as a one-line code
examples-convert =
    Examples:
      maze-escape convert maze.txt --as java
      maze-escape convert maze.txt --as code --walk rrdd
about-export = Draw a maze as SVG, PNG or PDF, or animate a route or a search as GIF
examples-export =
    Examples:
      maze-escape export maze.txt -o maze.png --route
      maze-escape export maze.txt -o bfs.gif --algorithm bfs
about-worksheet = Make a PDF of puzzles to print, with an answer key
examples-worksheet =
    Examples:
      maze-escape worksheet -o class.pdf --count 8 --rule lever --difficulty easy
      maze-escape worksheet -o bfs.pdf --rule shortest --exercise distances
      maze-escape worksheet mine.txt lesson.toml --exercise queue -o queue.pdf --key key.pdf

option-spelling = native, programmers, java, python, cpp, csv, baekjoon or code
option-picture = The file to write; its ending says which kind
option-route = Draw the best route
option-style = The game's art, or black and white (default: art; print for a worksheet)
option-pdf = The file to write
option-count = How many puzzles, up to 200 (default: 6)
option-difficulty = Chooses the size (default: medium)
option-exercise = route, distances, visit-order, queue or dijkstra (default: route)
option-own-mazes = Your own mazes or lessons (.toml), instead of new mazes; - for standard input
option-answer-key = Write the answer key to this file, and leave it out of the other
option-sheet-order = The order in which the search tries neighbours (default: the lesson's, or udlr)
option-sheet-step = Ask for the queue after this step, or end Dijkstra's table there
option-paper = The size of the pages (default: a4)
option-lesson = A maze, or a lesson (.toml); without it, the list of lessons
option-copy-lessons = Write the built-in lessons into this folder, to be edited
option-search = bfs, dfs, dfs-recursive, dijkstra, zero-one-bfs, astar, greedy, bidirectional, wall-follower, dead-end-fill, dfs-relax or backtrack (default: bfs; dijkstra on mud, zero-one-bfs on free ground, backtrack under the exact rule)
option-mistake = ties, late-mark, shared-visited, solid-exit, early-exit, unchecked-leg, count-moves, no-parity, no-pruning, wrong-order, one-layer, mark-on-push, stop-on-push or shared-rows; may be repeated
option-heuristic = zero, manhattan or euclidean, for astar and greedy (default: manhattan; zero for astar on free ground or ice)
option-weight = Multiplies astar's heuristic, from 0 to 100 (default: 1)
option-order = The order in which neighbours are tried (default: udlr; dlru for backtrack)
option-help = Print this help
option-version = Print the version
option-lang = The language of messages (default: the system's)
option-file = The maze; - for standard input
option-json = Print one JSON object a line
option-from = Start from this cell, counted from 1 at the top left
option-to = Make this cell the exit
option-moves = Use the exact rule: the alphabetically first walk of exactly K moves
option-digs = Let the walker dig through up to N walls, whatever the file says (at most 255)
option-wall = Which digit is the wall
option-legend = What the symbols of a grid stand for, as in wall=X,start=P,exit=K. The roles are wall, floor, start, exit, lever, key, door, cost, rock, ice, switch, shut-gate and open-gate; a symbol may be a word, or "space" or "comma"
option-format = What kind of maze it is, if the guess is wrong: letters, zero-one, seven-numbers, digits, hash, a-to-b, keys, pacman, moving-ai, blocks, thin-walls, grid, picture or code; tiles or costs, which are never guessed; or the problem whose input it is: 2178, 2206, 1194, 4485, 1261 or 169199
option-pick = Of several mazes in the text, read only this one, counted from 1
option-scen = A Moving AI .scen file: print one answer for each of its scenarios
option-walk = The walk from the start, in the letters d, l, r and u (default: the one in a code)
option-record = Keep the review of the walk in this file, as JSON, after every move
option-rule = What the maze asks for (default: lever)
option-size = Rows and columns (default: 9x13; 5x7 for exact)
option-loops = The share of walls between corridors to open; 0 leaves a single route (default: 0.2)
option-generator = backtracker (the default), kruskal, prim, wilson, eller, hunt-and-kill, sidewinder, binary-tree, division, rooms or caves
option-levers = Levers, all to be pulled in any order (default: 1 under the lever rule, else 0)
option-keys = Keys, each with doors of its colour (default: 0)
option-exits = Exits; with 0, the goal is to collect every lever and key (default: 1)
option-mud = Share of the floor that is mud, which costs 2 to 9 to enter (default: 0)
option-ice = Share of the floor that is ice, laid as rinks (default: 0)
option-generated-digs = Walls that may be dug through; some walls become hard rock (default: 0)
option-switches = Switches, each with gates across the way (default: 0)
option-seed = The same seed gives the same maze (default: a new one, named on standard error)
option-output = Write to this file instead of standard output

## Errors and notes

error = error: { $cause }
note = note: { $text }
in-file = { $path }: { $cause }
usage-error =
    error: { $cause }
    For more information, try '--help'.
usage-bad-value = invalid value '{ $value }' for '{ $argument }'
usage-missing = { $argument } is required
usage-unexpected = unexpected argument '{ $argument }'
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
io-not-found = there is no such file or folder
io-denied = permission denied
io-folder = it is a folder
io-not-folder = a file stands where a folder should be
io-read-only = the disk is read-only
io-full = the disk is full
io-other = { $cause }
waiting-for-input = Paste a maze, then press Ctrl+D on a new line (on Windows, Ctrl+Z and Enter).
generated-with-seed = note: --seed { $seed } makes this maze again
levers-against-rule = --levers does not fit --rule: shortest has no levers, and lever has at least one
output-over-maze = the output is the maze's own file, which it would overwrite; choose another
sheet-key-over-puzzles = --key and --output name the same file; choose two
sheet-unused-option = { $option } has no meaning for the { $exercise } exercise
sheet-no-such-scene = --pick is past the lesson's last scene, which is { $scenes }
sheet-in-scene = scene { $number }
sheet-in-maze = maze { $number }
sheet-at = { $place }: { $cause }
record-over-maze = --record names the maze's own file, which it would overwrite; choose another
built-without-window = this build has no window; build with the default "gui" feature to play, or see --help for the other commands
no-display =
    cannot open a window: there is no display, or its libraries are missing.
    Run the game from a desktop with X11 or XWayland. On Debian or Ubuntu:
      sudo apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
    The other commands need no display: see --help.
driver-failed = cannot draw: the graphics driver reported an error. Update it, and start the game again.
crashed = The game has to close because of a bug. What was saved is kept. The error was: { $cause }
no-driver =
    cannot draw: no graphics driver works.
    { $system ->
        [windows] The game needs Windows 10 or later. Install the graphics driver from Windows Update, or from the computer's maker.
        [macos] The game needs Metal. Update macOS.
       *[other] Install your graphics card's Vulkan driver. Mesa's works even without a card:
          Debian, Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers
          Fedora: sudo dnf install vulkan-loader mesa-vulkan-drivers
          Arch: sudo pacman -S vulkan-icd-loader vulkan-swrast
    }

## Reviews

review-escaped = Escaped in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
review-unfinished = Not escaped after { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
review-escaped-at-cost = Escaped in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, at a cost of { $cost }.
review-unfinished-at-cost = Not escaped after { $moves } { $moves ->
        [one] move
       *[other] moves
    }, at a cost of { $cost }.
review-no-way-out = This maze has no way out: the answer is { $answer }.
review-best = Best: { $best }. Wasted: { $wasted }.
review-best-alone = Best: { $best }.
review-least-cost = Least cost: { $best }. Wasted: { $wasted }.
review-least-cost-alone = Least cost: { $best }.
review-detour = Moves { $first }-{ $last }, from { $cell }: cost { $cost }.
review-costly-detour = Moves { $first }-{ $last }, from { $cell }: cost { $cost } more than the best.
review-stuck-at = Stuck: after move { $number } there was no way out.
review-differs = Letter { $number } is the first that differs from the answer, { $answer }.
review-matches = Every letter agrees with the answer, { $answer }.
