## Mazes that cannot be made

tile-plain = floor
tile-freeground = free ground
tile-mud = mud
tile-rock = hard rock
tile-ice = ice
tile-switch = switches
tile-gate = gates
tile-digs = digs
maze-no-cells = the maze is empty: it needs at least one row and one column
maze-no-start = the maze has no start: mark one cell S, or give --from ROW,COL
    .window = the maze has no start: mark one cell S
maze-no-exit = the maze has no exit: mark a cell E, or give --to ROW,COL
    .window = the maze has no exit: mark a cell E
maze-no-goal = the maze has no goal: with no exit, it needs a lever or a key to collect
maze-start-in-door = the start { $cell } is a door
maze-start-in-gate = the start { $cell } is a shut gate
maze-exact-needs-plain = the exact rule works only with floor, walls, levers, keys and doors, and with no digs
maze-start-off = the start { $cell } is outside the { $size } grid; rows and columns count from 1
maze-exit-off = the exit { $cell } is outside the { $size } grid; rows and columns count from 1
maze-cell-off = the cell { $cell } is outside the { $size } grid
maze-too-small = a { $size } maze is too small to hold the start and all the exits, levers, keys and doors
maze-no-room-for-tiles = no { $size } maze was found in which the mud, ice, digs or switches asked for each change the best route; try a larger size, or fewer things in it

## Limits

limit-side = the maze is too large: the limit is { $limit } cells a side
limit-cells = the maze is too large: the limit is { $limit } cells (4097x4097)
limit-moves = k is too large: the limit is { $limit } moves
limit-items = the lever or key at { $cell } is one too many: the limit is { $limit } levers and colours of key together
limit-items-asked = too many levers and keys: the limit is { $limit } together
limit-doors = the key or door at { $cell } is one too many: the limit is { $limit } cells with keys and doors
limit-states = too many levers, keys, digs or switches for a maze of this size: each multiplies the states to search, and the limit is { $limit } (2^27) states
limit-digs = too many digs: the limit is { $limit }
limit-cost = the ground at { $cell } costs too much: the limit is { $limit }
limit-mazes = the text has too many mazes: the limit is { $limit }
limit-walk = the code's walk is too long: the limit is { $limit } moves
limit-expansion = the titles and walks are too long: written out for every maze, the limit is { $limit } MiB in all
limit-lines = the text has too many lines: the limit is { $limit }
limit-dots = the layout has { $count } dots, and the limit is { $limit } dots to visit; with --to ROW,COL the dots are ignored
    .window = the layout has { $count } dots, and the limit is { $limit } dots to visit
limit-pixels = the picture is too large: the limit is { $limit } pixels, and { $side } a side
limit-svg = the SVG is too complex to draw: the limit is { $limit } plain shapes, with no filters, masks or patterns; save it as a PNG
limit-file = the file is too large: the limit is { $limit } MiB

## Walks

walk-not-a-move = move { $number } is '{ $symbol }', but a walk has only the letters d, l, r and u
walk-into-wall = move { $number } ({ $letter }) from { $cell } runs into a wall
walk-into-door = move { $number } ({ $letter }) from { $cell } runs into a door without its key
walk-into-gate = move { $number } ({ $letter }) from { $cell } runs into a shut gate
walk-off-grid = move { $number } ({ $letter }) from { $cell } leaves the grid

## Text that is not a maze

read-placed =
    { $place }: { $cause }
    { $excerpt }
read-at-cell = row { $row }, column { $col }
read-at-line = line { $line }, column { $col }
read-in-maze = in maze { $number }, { $cause }
read-no-maze = no maze was found in the text; a maze is a grid with a symbol for each wall and floor cell, a drawing of its walls, or the seven numbers n m x y r c k
read-not-text = this is neither text nor a PNG, JPEG, GIF, BMP, WebP or SVG picture; save the maze as one of those
read-several = the text holds { $count } mazes; choose one with --pick, from 1 to { $count }
    .window = the text holds { $count } mazes, where one is expected
read-no-such-maze = there is no maze { $number }: the text holds { $count }
read-broken-picture = the picture is damaged or cut short
read-no-grid = the picture is not of a maze on a square grid, or too blurred to be sure of: it needs upright, evenly spaced walls in one colour; try a sharper copy, cropped to the maze
read-pdf-without-code = this PDF holds no maze's code, as those that Maze Escape writes do; take a screenshot of the maze and open that
read-unread-symbols = only walls and the letters S, L and E can be read from a screenshot, and this one shows more, or is too small; zoom in, or open the exported file itself
read-bad-code = this code is mistyped or cut short: its checksum does not match
read-newer-code = this code is from a newer version of Maze Escape
read-stray = '{ $symbol }' is not a maze symbol here
read-stray-among = { $cause }, where the others read as { $symbols }
read-stray-fix = { $cause }; correct it, or give it a role, as in { $option }
    .window = { $cause }; correct it, or click it below to give it a role
read-symbol-role = '{ $symbol }' { $role }
read-symbol-list = { $list }, { $next }
read-rivals = either '{ $first }' or '{ $second }' may be the wall, and the answers differ; choose with { $one } or { $other }
    .window = either '{ $first }' or '{ $second }' may be the wall, and the answers differ; click the wall's symbol below
read-many-symbols = no maze was found: the grid has too many different symbols to tell wall from floor; --legend gives them roles, and --format costs reads digits as costs
    .window = no maze was found: the grid has too many different symbols to tell wall from floor; if its digits are costs, put the line "format: costs" above the rows
read-not-in-maze = --legend or --wall names '{ $symbol }', but the maze has no such symbol
    .window = the maze has no symbol '{ $symbol }'
read-unclear-margin = the blank columns at the side may be floor or a margin, and the answers differ; --legend floor=space reads them as floor, or else remove them
    .window = the blank columns at the side may be floor or a margin, and the answers differ; fill them with a floor symbol, or else remove them
read-unclear-ends = the text gives the ends as { $ends }, but not in just one way that puts them on floor; give them with --from ROW,COL and --to ROW,COL, counted from 1
    .window = the text gives the ends as { $ends }, but not in just one way that puts them on floor; in their place, put the lines "start: ROW,COL" and "exit: ROW,COL" above the rows, counted from 1
read-needs-tiles = '{ $symbol }' is not a maze symbol here; to read it as a tile, put the line "format: tiles" above the rows, or give --format tiles
    .window = '{ $symbol }' is not a maze symbol here; to read it as a tile, put the line "format: tiles" above the rows
read-wrong-size = the size line says { $said }, but the rows make { $size }
read-out-of-line = this wall or post is out of line with the others, or the drawing is cut short here
read-two-starts = there are two starts, at { $first } and { $second }, and a maze has only one
read-not-a-scenario = this is not a scenario: expected a bucket, a map, its width and height, x and y twice, and a length
read-other-map = this scenario is for another map: this one is { $size }
read-bad-format = the format must be one of { $known }
read-bad-unit = the unit must be "moves", "cells" or "rooms"
read-empty = the input is empty: there are no rows in it
read-ragged = the rows differ in length: this one has { $found } where { $expected } cells were expected
read-unwanted-exit = there is an exit at { $cell }, though a line says "exit: none"
read-second-start = a second start; the first is at { $first }, and a maze has only one
read-start-in-wall = the start { $cell } is a wall
read-exit-in-wall = the exit { $cell } is a wall
read-unexpected = '{ $symbol }' does not belong here; a row is a string, or an array of cells
read-long-cell = a cell must be a single symbol here, with commas between cells
read-unclosed-string = this quotation mark is never closed
read-unclosed-array = the text ends before the array's closing bracket
read-not-seven = expected the seven numbers n m x y r c k, but found { $count }
read-bad-moves = the number of moves, k, must be a whole number, 0 or more
read-bad-digs = the number of digs must be a whole number, 0 or more
read-bad-cost = this is not a cost: a cell is one digit, from 0 to the limit of { $limit }
read-header-after-rows = this line has no rows under it; move it above the rows of its maze
read-bad-cell = a cell is written ROW,COL and counted from 1, such as 2,5
read-repeated = "{ $name }" is given twice

## Guesses made while reading

note-read-as = read as "{ $format }", { $size }: { $symbols }
note-symbols = read as a { $size } grid: { $symbols }; --legend gives other roles
    .window = read as a { $size } grid: { $symbols }
note-labels = the numbers or letters that label the rows or columns were set aside
note-unused-digs = the { $digs } after the size was not used; if it is the number of walls that may be broken, give --digs { $digs }
    .window = the { $digs } after the size was not used; if it is the number of walls that may be broken, put the line "digs: { $digs }" at the top
note-other-problems = as the input of Baekjoon 2206 or 1261 this has another answer: give --format 2206 or --format 1261
    .window = as the input of Baekjoon 2206 or 1261 this has another answer: put the line "format: 2206" or "format: 1261" at the top
note-ends-beside = the route is from { $start } to { $exit }, by the numbers beside the grid; --from and --to choose others
    .window = the route is from { $start } to { $exit }, by the numbers beside the grid
note-unused-ends = the text names starts or exits that could not be matched to its mazes; --pick, --from and --to give them
    .window = the text names starts or exits that could not be matched to its mazes
note-margin-removed = the blank columns at the side were taken for a margin; put a frame round the grid if they are floor
note-array-at = read the array at line { $line }{ $others ->
        [0] {""}
       *[other] {" "}and { $others } more
    }, and passed over the text around
note-passed-over = line { $line } ("{ $text }") is no row, and was passed over{ $others ->
        [0] {""}
       *[other] {" "}with { $others } more
    }
note-short-rows = short rows were taken to end in floor
note-size-line = line { $line } was read as the size; if it is a row, put the size above it
note-margin-as-floor = the blank columns at the side were read as floor; remove them if they are only a margin
note-floor-all-round = { $wall } was read as wall; but { $floor } runs all round the border, so it may be the wall: --wall { $floor } reads it that way
    .window = { $wall } was read as wall; but { $floor } runs all round the border, so it may be the wall
note-gaps = the route is from { $start } to { $exit }, by the gaps or marks; --from and --to choose others
    .window = the route is from { $start } to { $exit }, by the gaps or marks
note-corners = nothing marks both ends, so the route is from { $start } to { $exit }; --from and --to choose others
    .window = nothing marks both ends, so the route is from { $start } to { $exit }
note-walk-dropped = the code's walk does not fit this maze, and was left out
note-embedded-code = read from the code stored in this file, so later changes to the picture are not seen
note-light-walls = the light part of the picture was read as the walls
note-picture-letters = the letters in the picture were read as S start, L lever and E exit; a rule in the text around it, such as an exact number of moves, was not read
note-no-ends = the start or the exit is not marked
note-scenario-on-wall = scenario { $number } starts or ends on a wall, at { $cell }
note-blank-lines = blank lines between the rows were passed over, and all rows read as one maze
note-one-as-wall = the top left cell is 0, so 0 was read as floor and 1 as wall; --wall 0 reads it the other way
    .window = the top left cell is 0, so 0 was read as floor and 1 as wall
note-walled-start = the start is inside a wall, so there is no way out; in a 0/1 map, --wall 1 makes 1 the wall and --wall 0 makes 0 the wall
    .window = the start is inside a wall, so there is no way out
note-zero-as-floor = the digit 0, first at { $cell }, was read as the letter O (floor)

## What a symbol can stand for

role-wall = wall
role-floor = floor
role-start = start
role-exit = exit
role-lever = lever
role-key = key
role-door = door
role-cost = cost
role-rock = rock
role-ice = ice
role-switch = switch
role-shut-gate = shut gate
role-open-gate = open gate

## What the symbols of each format mean

format-letters = S start, L lever, E exit, O floor, X wall
format-zero-one = a map of 0 and 1
format-seven-numbers = n m x y r c k
format-digits = 0 floor, 1 wall, 2 start, 3 exit
format-hash = # wall, . floor, S start, E or G exit
format-a-to-b = # wall, . or a space floor, A start, B exit
format-keys = # wall, . floor, @ start, ! lever, > exit, a to p keys, A to P doors; with no exit, collect everything
format-tiles = # wall, . floor, @ start, ! lever, > exit, a to p keys, A to P doors, 0 to 9 costs, % hard rock, ~ ice, & switch, = shut gate, _ open gate
format-costs = the cost of each cell, from 0 to 9
format-baekjoon-1194 = # wall, . floor, 0 start, 1 exit, a to f keys, A to F doors
format-pacman = % wall, P start, and every dot to be visited
format-moving-ai = . G S floor, @ O T W wall
format-blocks = blocks are walls, and spaces floor
format-thin-walls = rooms between lines, answered in moves from room to room
format-grid = symbols that get their roles from what the grid shows
format-baekjoon-2178 = 1 floor, 0 wall
format-baekjoon-2206 = 0 floor, 1 wall, and one wall may be broken
format-baekjoon-1261 = 0 room, 1 wall, answered in walls broken
format-baekjoon-4485 = the cost of each cell, the start's included
format-programmers-169199 = R start, G exit, D wall, and all the floor is ice
format-picture = walls are of one colour, and a route or a spot in another is floor
