## Opening a maze

open = Open a maze
open-drop = Paste a maze, or drop a file on this window
open-kinds = Test cases inside code, judges' inputs, grids, drawings in text, PNG and JPEG pictures, and lessons.
open-reading = Reading…
open-failed = That could not be opened
open-unchanged = Your game is as you left it.
open-recent = Recent files
open-which = Maze { $number } of { $count }
open-how-read = How it was read
open-pointing = Click a cell to move the start or the exit. With the keyboard, point with Shift and the arrows, then press X.
open-path-prompt = The path of a maze or a lesson
button-back = Back
button-paste-maze = Paste a maze
button-browse = Choose a file…
button-type-path = Type a path
button-aim-start = Place the start
button-aim-exit = Place the exit
button-swap-wall = Swap wall and floor
button-clear = Clear
button-cancel = Cancel
