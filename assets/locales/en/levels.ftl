## The level map, the daily maze and the endless mode

levels = Levels
levels-stars = { $won } of { $all } stars
levels-best = Best route: { moves-made }
levels-best-cost = Best route: cost { $cost }
levels-no-spoiler = Not won yet
title-level = Level { $number }: { $title }
title-daily = Daily maze · { $date }
title-endless = Endless · stage { $stage }
daily = Daily maze
daily-streak = { $days ->
        [0] A new one every day
       *[other] { $days }-day streak
    }
endless = Endless
endless-stage = Stage { $stage }
button-next-level = Next level
button-next-stage = Next stage
button-your-best = Your best: { moves-made }
button-your-best-cost = Your best: cost { $cost }

chapter-first-steps = First steps
chapter-levers = The lever
chapter-exactly-k = Exactly k
chapter-order = Which lever first?
chapter-keys = Keys and doors
chapter-twists = Twists

## First steps

level-walk = Walk
level-walk-idea = Use the arrow keys, or drag the explorer.
level-dead-ends = Dead ends
level-dead-ends-idea = A wrong turn? { $undo } takes a move back.
level-two-ways = Two ways
level-two-ways-idea = Only the shorter earns three stars. { $solve } shows it.
level-long-way = The long way is shorter
level-long-way-idea = The corridor that points at the exit is not your friend.
level-open-floor = Open floor
level-open-floor-idea = Many routes tie here. Any shortest one is perfect.
level-walled-in = Walled in?
level-walled-in-idea = Not every maze has a way out. If you are sure, say so with { $claim }.

## The lever

level-lever = The lever
level-lever-idea = Step on the lever to unlock the exit.
level-past-the-exit = Past the exit
level-past-the-exit-idea = A locked exit is just floor. You may walk across it.
level-back-through-the-start = Wrong side
level-back-through-the-start-idea = The lever and the exit lie on opposite sides. Need you go back the way you came?
level-there-and-round = There and round
level-there-and-round-idea = The exit is near. The trip is not.
level-two-legs = Two legs
level-two-legs-idea = Plan the way to the lever, then plan again from there.
level-out-of-reach = Look before you walk
level-out-of-reach-idea = The exit is easy to reach. Is that enough?

## Exactly k

level-no-spare = None to spare
level-no-spare-idea = Your moves spell a string. Find the first in the order d, l, r, u.
level-two-to-spare = Two to spare
level-two-to-spare-idea = Use them up with a step back. Since l comes before r, do it early.
level-down-first = Down first
level-down-first-idea = Spend spare moves on d, then on l, for as long as you can still arrive.
level-parity = Odd or even
level-parity-idea = Spare moves go in pairs. Count before you walk.
level-other-exit = The other exit
level-other-exit-idea = Every move changes the floor's shade. Which exit can move 7 end on?
level-lever-last = No hurry
level-lever-last-idea = The lever must be pulled, but the alphabet decides when.

## Which lever first?

level-two-levers = Two levers
level-two-levers-idea = Pull both, in either order. One order is shorter.
level-nearest-first = Nearest first?
level-nearest-first-idea = The nearest lever may be the one to leave for later.
level-on-the-way = On the way
level-on-the-way-idea = Some levers cost almost nothing, if you pass them at the right time.
level-round-trip = Four corners
level-round-trip-idea = There are 24 orders, and few of them are worth counting.
level-end-near-the-exit = Think backwards
level-end-near-the-exit-idea = Choose the last lever first.
level-five-levers = Five levers
level-five-levers-idea = There are 120 orders. Group the levers that lie together.

## Keys and doors

level-key = The key
level-key-idea = A door opens once you hold the key with its letter.
level-one-key-many-doors = One key, many doors
level-one-key-many-doors-idea = You keep a key. That does not mean that you need every door.
level-key-behind-door = A key behind a door
level-key-behind-door-idea = Each key leads to the next.
level-not-worth-it = Worth the trip?
level-not-worth-it-idea = You need not collect a key. Count what it saves.
level-shortcut = Shortcuts
level-shortcut-idea = No key, one key or both?
level-locked-in = Locked in?
level-locked-in-idea = Follow each door back to its key.

## Twists

level-three-exits = Three exits
level-three-exits-idea = Any exit will do. The one that looks nearest may not be.
level-no-exit = No exit
level-no-exit-idea = You are done at the last lever, so there is no need to come back.
level-gather = Gather everything
level-gather-idea = Here the keys count too.
level-any-parity = Odd and even
level-any-parity-idea = With no exit to end on, a spare move need not come in a pair.
level-fog = Fog
level-fog-idea = Explore first. Then restart and walk the best route from memory.
level-everything = Everything at once
level-everything-idea = Three levers, three keys and two exits. Take your time.
