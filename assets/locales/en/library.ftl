## Mazes that cannot be made

maze-no-cells = the maze is empty: it needs at least one row and one column
maze-no-start = the maze has no start: mark one cell S, or give --from ROW,COL
maze-no-exit = the maze has no exit: mark a cell E, or give --to ROW,COL
maze-no-goal = the maze has no goal: with no exit, it needs a lever or a key to collect
maze-start-in-door = the start { $cell } is a door
maze-start-off = the start { $cell } is outside the { $size } grid; rows and columns count from 1
maze-exit-off = the exit { $cell } is outside the { $size } grid; rows and columns count from 1
maze-cell-off = the cell { $cell } is outside the { $size } grid
maze-too-small = a { $size } maze is too small to hold the start and all the exits, levers, keys and doors

## Limits

limit-side = the maze is too large: the limit is { $limit } cells a side
limit-cells = the maze is too large: the limit is { $limit } cells (4097x4097)
limit-moves = k is too large: the limit is { $limit } moves
limit-items = the lever or key at { $cell } is one too many: the limit is { $limit } levers and colours of key together
limit-items-asked = too many levers and keys: the limit is { $limit } together
limit-doors = the key or door at { $cell } is one too many: the limit is { $limit } cells with keys and doors
limit-states = too many levers and keys for a maze of this size: each doubles the states to search, and the limit is { $limit } (2^27) states
limit-file = the file is too large: the limit is { $limit } MiB

## Walks

walk-not-a-move = move { $number } is '{ $symbol }', but a walk has only the letters d, l, r and u
walk-into-wall = move { $number } ({ $letter }) from { $cell } runs into a wall
walk-into-door = move { $number } ({ $letter }) from { $cell } runs into a door without its key
walk-off-grid = move { $number } ({ $letter }) from { $cell } leaves the grid

## Text that is not a maze

read-placed =
    { $place }: { $cause }
    { $excerpt }
read-at-cell = row { $row }, column { $col }
read-at-line = line { $line }, column { $col }
read-not-text = this is not a text file; save the maze as plain text
read-empty = the input is empty: there are no rows in it
read-ragged = the rows differ in length: this one has { $found } where { $expected } cells were expected
read-not-a-letter = '{ $symbol }' is not a maze symbol; use S (start), L (lever), E (exit), O (floor) and X (wall)
read-not-a-digit = '{ $symbol }' is not a maze symbol; a 0/1 map has only 0 and 1
read-not-a-sign = '{ $symbol }' is not a maze symbol; with "symbols: keys", use @ (start), ! (lever), > (exit), . (floor), # (wall), a to p (keys) and A to P (doors)
read-bad-symbols = the only value of "symbols" is "keys"
read-unwanted-exit = there is an exit at { $cell }, though a line says "exit: none"
read-second-start = a second start; the first is at { $first }, and a maze has only one
read-start-in-wall = the start { $cell } is a wall
read-exit-in-wall = the exit { $cell } is a wall
read-unexpected = '{ $symbol }' does not belong here; a row is a string such as "SOE" or an array such as [1,0,1]
read-long-cell = a cell must be a single 0 or 1, with commas between cells
read-unclosed-string = this quotation mark is never closed
read-unclosed-array = the text ends before the array's closing bracket
read-after-array = there is more text after the array; give one maze only
read-not-seven = expected the seven numbers n m x y r c k, but found { $count }
read-bad-moves = the number of moves, k, must be a whole number, 0 or more
read-bad-unit = the unit must be "moves" or "cells"
read-bad-cell = a cell is written ROW,COL and counted from 1, such as 2,5
read-repeated = "{ $name }" is given twice

## Guesses made while reading

note-blank-lines = blank lines between the rows were passed over, and all rows read as one maze
note-one-as-wall = the top left cell is 0, so 0 was read as floor and 1 as wall; --wall 0 reads it the other way
note-unknown-name = the line "{ $name }:" was passed over; the names known are title, moves, unit, symbols, start and exit
note-walled-start = the start is inside a wall, so there is no way out; in a 0/1 map, --wall 1 makes 1 the wall and --wall 0 makes 0 the wall
note-zero-as-floor = the digit 0, first at { $cell }, was read as the letter O (floor)
