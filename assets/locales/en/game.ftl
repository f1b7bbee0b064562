## Names

game-name = Maze Escape
rule-shortest = Shortest route
rule-lever = Lever, then exit
rule-exact = Exactly k moves
way = { $way ->
        [d] down
        [l] left
        [r] right
       *[u] up
    }
moves-made = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
title-own = { $title }
title-example = { $rule } · Example { $number }
title-seed = { $rule } · { $size } · seed { $seed }
title-plain = { $rule } · { $size }

## Buttons

button-menu = Menu
button-language = 한국어
button-fullscreen = Full screen
button-help = Help
button-close = Close
button-quit = Quit
button-resume = Continue
button-play-game = Play
button-title = Title screen
pause-maze = This maze
pause-priced = { $label } (−{ $price })
pause-tools = Tools
pause-options = Options
button-try-again = Try again
button-next-example = Next example
button-review = Review
button-smaller = Smaller maze
button-larger = Larger maze
button-zoom-in = Zoom in
button-zoom-out = Zoom out
button-whole-maze = Whole maze
choose-by-keys = Choose
button-solve = Best route
button-skip = Skip
button-hide = Hide route
button-hint = Hint
button-undo = Undo
button-redo = Redo
button-restart = Restart
button-new = New maze
button-zoom = Zoom
button-claim = No way out!
button-race = Race
button-box = Type a walk
button-erase = Erase
button-paste = Paste
button-walk = Walk it

## The menu

menu-tagline = Finding the exit is easy. Can you make par?
menu-more = More
menu-about-more = Make, open, settings
menu-about-settings = Theme, sound, keys
menu-about-open = A file or a test case
menu-games = Recent games
problems = Coding problems
menu-about-problems = Play, or check code
problems-own = Have a test case or a solution of your own? Paste it on any screen.
menu-about-shortest = Reach the exit in the fewest moves. The way that looks right seldom is.
menu-about-lever = The exit stays locked until you pull the lever. Plan both legs of the trip.
menu-about-exact = End on the exit after exactly k moves, spelling the first string in dictionary order.
menu-about-classroom = See how searches work
menu-about-design = Eleven ways to make one
menu-game = { $title } · { moves-made }
menu-examples = From problem { $problem } of the Programmers site
menu-example = Example { $number }

## While walking

goal-exit = { $exits ->
        [one] Reach the exit
       *[other] Reach any exit
    }
goal-exit-open = The exit is open!
count-unit = Moves
count-unit-cost = Cost
count-par = / par { $par }
count-exactly = / exactly { $k }
count-spare = { $moves ->
        [0] Last floor
       *[other] { $moves } spare
    }
goal-lever = { $levers ->
        [one] { $pulled ->
            [0] Pull the lever
           *[other] Pull the last lever
        }
       *[other] { $pulled ->
            [0] Pull { $levers } levers
           *[other] Pull { $levers } more levers
        }
    }
goal-collect-name = Collect everything
goal-collect = { $things ->
        [0] Use up the moves
       *[other] { $things } to collect
    }
goal-about-collect = There is no exit. { $keys ->
        [0] Pull every lever
       *[other] { $levers ->
            [0] Take a key of each colour
           *[other] Pull every lever and take a key of each colour
        }
    }, in as few moves as you can.
goal-about-exact-collect = Collect everything within k moves. The best string comes first in the order d, l, r, u: down, left, right, up.
goal-about-shortest = Take as few moves as you can.
goal-about-cost = Keep the cost as low as you can. A plain step costs 1, so a longer way may be cheaper.
rule-of-mud = Mud costs its number to enter.
rule-of-free-ground = Ground marked 0 is free.
rule-of-ice = You slide until the ice ends or you hit something. A slide is one move.
rule-of-exit-on-ice = You must stop on the exit.
rule-of-switch = A switch swaps every gate.
rule-of-gate = With no switch, gates stay as they are.
rule-of-digs = Moving into a cracked wall spends a dig. It caves in behind you.
rule-of-rock = Hard rock cannot be dug.
goal-about-lever = Step on every lever to unlock the exit, then leave, in as few moves as you can.
goal-about-exact = Be on the exit after the last move. The best string comes first in the order d, l, r, u: down, left, right, up.
locked = The exit is locked
locked-text = { $levers ->
        [one] It opens when the lever is pulled.
       *[other] It opens when every lever is pulled.
    } Until then you can walk across it like any floor.
claim-wrong = Not so: there is a way out
claim-wrong-text = This maze can be escaped from its start, so that guess costs a star.

hint-how-far = The finish is { moves-made } from here. Ask again for the way.
hint-which-way = The finish is { moves-made } from here. Go { way }.
hint-already-lost = At best you will now finish { $lost } over par. Undo wins that back.
hint-how-far-cost = The cheapest way from here costs { $cost }, in { moves-made }. Ask again for the way.
hint-which-way-cost = The cheapest way from here costs { $cost }, in { moves-made }. Go { way }.
stuck = You are stuck
stuck-text = After move { $number } there was no way out.
stuck-go-back = Go back to before move { $number }
hint-go-back = Letter { $number } is not the answer's. Undo back to it, or ask again for the right one.
hint-right-letter = Letter { $number } should be { $way }: { way }, where the arrow points.
hint-no-way-out = No number of moves left will do: there is no way out. Ask again for the reason.

exact-lost-at = Move { $number } put the exit out of reach
exact-lost-from-start = No walk can end on the exit

why-cut-off = Walls or locked doors shut off a goal: the search runs out of cells before it gets there.
why-no-route = The search tries every move that can be made, and none of them ends at the finish.
why-too-far = Too far: the finish needs { $needed } more, with only { $left } left.
why-parity = Wrong parity: the finish needs { $needed } of the { $left } moves, which leaves { $spare }. Spare moves go only in pairs, out and back.
why-no-room = There are moves to use up, but no cell to step to.
judges-answer = The judge's answer is { $answer }.
answer-is = The answer is { $answer }.
judges-answer-rooms = Counted from room to room, the answer is { $answer }.
judges-answer-cells = The judge counts cells, both ends included, so the answer is { $answer }.
judges-answer-cells-cost = The judge counts the start's cost too, so the answer is { $answer }.

box-title = Type a walk
box-about = Type or paste d, l, r and u. Enter walks them from the start.
box-count = Letters: { $letters }
box-only-dlru = Only d, l, r and u are moves.
box-nothing-to-paste = There is no text to paste.
box-too-long = That is { $letters } letters, but the run ends after { moves-made }.

## The reveal and the race

reveal-searching = Searching…
reveal-to-lever = Wave by wave towards the lever. Each number is the fewest moves to that cell.
reveal-to-key = Wave by wave towards a key. Locked doors stop the search.
reveal-everywhere = Wave by wave, as far as the search can get.
reveal-by-cost = { $leg ->
        [0] The cheapest cells come first. Each number is the least cost to that cell.
       *[other] Now a fresh search from there. Each number adds on to the cost so far.
    }
reveal-to-exit = { $leg ->
        [0] Wave by wave towards the exit. Each number is the fewest moves to that cell.
       *[other] Now a fresh search, from there to the exit. Cells may be crossed again.
    }
reveal-found = Best route: { moves-made }
reveal-ties = Any other route of that length is as good.
reveal-found-cost = Best route: cost { $cost } in { moves-made }
reveal-ties-cost = Any other route of that cost is as good.
reveal-exact-text = Each letter is the first of d, l, r, u that keeps the exit in reach.
reveal-none = No way out: { $answer }
reveal-no-way-out = No way out
reveal-parity-marks = The last move can end only on the cells marked as reached.
race-score = Race: you { $you }, the ghost { $ghost }

badge-locked = Locked: pull the lever first
badge-too-far = Too far from here
badge-stuck = Stuck since move { $number }
badge-cut-off = Cannot be reached
badge-lever = Lever
badge-key = Key
badge-exit = Exit
badge-letter = Letter { $number }
legend-trail = Your walk

## The comparison

end-perfect = Perfect!
end-over-par = { $lost } over par
end-world = { $world }: { $won } of { $all } stars
end-run-over = No spare moves left
end-claimed = Right!
end-out-of-moves = Out of moves
end-later-string = Out, but not first in order
end-claimed-text = This maze has no way out.
end-with-hint = Played with a hint
end-with-wrong-claim = Played after a wrong claim of no way out
end-with-reveal = { $hint ->
        [0] Played after seeing the best route
       *[other] Played with a hint and the best route
    }
end-you = You took { $you } { $you ->
        [one] move
       *[other] moves
    }, and par is { $par }.
end-you-cost = Your walk cost { $you }, and par is { $par }.
end-in-cells = In cells, as the judge counts: you { $you }, best { $best }.
end-your-string = Your string
end-answer-string = The first string
end-differs = The answer differs from letter { $number } on
review-all = { $detours } detours put you { $lost } over par
review-best-differs = The best route, where it differs
review-fork = Detour { $number } of { $detours } lost { $lost } { $lost ->
        [one] move
       *[other] moves
    }
review-fork-cost = Detour { $number } of { $detours } cost { $lost } extra
review-letter = Letter { $number } should be { $way }: { way }
review-yours = You: { moves-made }
review-yours-cost = You: cost { $cost }
review-better = The better way: { moves-made }
review-better-cost = The better way: cost { $cost }
review-came-back = You came back to where you were.
review-first = First detour
review-retry = Retry from here
button-previous = Previous
button-next = Next

## Help

help-title = How to play
help-walking = Walk to the exit in as few moves as you can, or on mud at the least cost. Bumping into a wall costs nothing.
help-lever = Step on every lever, in any order, to unlock the exit. Until then the exit is just floor.
help-keys = A key opens every door with its letter, and you keep it. Where there is no exit, collect every lever and key.
help-tiles = Mud costs its number, ice slides you along, and a switch swaps every gate. With a pick, moving into a cracked wall digs it.
help-exact = Under "exactly k moves", your moves spell a string of d, l, r and u. End on the exit after move k, with the string that comes first in dictionary order.
help-best-route = The ghost walks a best route, drawn dashed where it leaves your own solid line.
help-stars = Par is what a best route takes, and earns three stars. Up to a quarter over earns two, and any escape earns one.

help-key-move = Move. Hold to keep going. W A S D work too, or d l r u under the exact rule
help-key-focus = Choose a button
help-key-press = Press the chosen button
help-key-paste = Open a copied maze, file or screenshot
help-key-open = Open a file
help-key-solve = Show the best route; again to skip or hide
help-key-hint = Hint: how far, then which way
help-key-undo = Undo and redo, even a restart or a new maze
help-key-restart = Restart; next level or new maze
help-key-claim = Claim that there is no way out
help-key-box = Type or paste a walk
help-key-review = Review your detours; race the best route
help-key-retry = After finishing, retry from a detour
help-key-level = Choose a level. All are open
help-key-play-level = Play the chosen level
help-key-day = Choose a day
help-key-month = The month before or after
help-key-play-day = Play that day's puzzle
help-key-zoom = Zoom in and out; see the whole maze
help-gamepad = Gamepad: the cross or the stick moves. Right button: undo. Left: hint. Top: best route. Bottom: go on, or use the buttons on screen. Shoulders: restart, review. Start: menu.
help-pointer = With a mouse or a finger, drag the explorer, or tap a cell in line with it. Drag elsewhere to pan, and turn the wheel to zoom. Every key on screen is a button too.
