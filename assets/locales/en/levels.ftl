## The level map, the daily maze and the endless mode

levels-stars = { $won } of { $all } stars
map = World map
map-world = { $number }  { $name }
title-level = { $number }  { $title }
title-daily = Daily No. { $number }
title-floor = Endless · floor { $depth }
title-endless = Endless · stage { $stage }
daily = Daily puzzle
daily-calendar = Calendar
daily-rules = Everyone gets the same maze, and it grows harder from Monday to Sunday. Your first finish counts, so plan before you step on the exit.
daily-difficulty = Difficulty
daily-play-again = Play for practice
daily-first-finish = Your first finish counts: { $result }
daily-streak-now = { $days ->
        [0] Recorded in the calendar
       *[other] { $days }-day streak
    }
daily-copied = Your result is copied. Paste it anywhere: it gives nothing away.
daily-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
daily-weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
daily-earlier = Earlier
daily-later = Later
button-copy-result = Copy result
daily-streak = { $days ->
        [0] A new one every day
       *[other] { $days }-day streak
    }
endless = Endless
endless-best = { $depth ->
        [0] How deep can you go?
       *[other] Best: floor { $depth }
    }
endless-old-stage = Stage { $stage } in the earlier endless mode
endless-invite = How deep can you go?
endless-over = Your spare moves ran out on floor { $depth }
endless-under-way = Floor { $depth } is next, with { $purse } to spare
endless-rule-purse = You set out with { $purse } spare moves. Each move over par spends one, and the run ends when none is left.
endless-rule-perfect = A perfect floor earns { $bonus } more. New tiles come as you go down.
endless-rule-help = A hint costs { $hint } of them, and seeing the best route costs { $route }.
endless-start = New run
endless-purse-change = Spare moves: { $before } → { $after }
button-next-floor = Go down
button-end-run = End of the run
button-next-world = Next world
button-next-level = Next level
button-your-best = Your best: { moves-made }
button-your-best-cost = Your best: cost { $cost }

chapter-first-steps = Mine entrance
chapter-mud = Muddy marsh
chapter-levers = Lever gallery
chapter-digging = Diggers' quarry
chapter-keys = Vault of keys
chapter-ice = Slippery glacier
chapter-order = Lever junction
chapter-gates = Crystal gates
chapter-exactly-k = Hall of exact steps
chapter-twists = Twisted grotto
chapter-deep = The molten deep
chapter-old-workings = Old workings

## Mine entrance

level-walk = Walk
level-walk-idea = Walk to the exit with the arrow keys, or drag the explorer.
level-two-ways = Two ways
level-two-ways-idea = Par is the fewest moves that get you out. Match it for three stars.
level-dead-ends = Dead ends
level-dead-ends-idea = A wrong turn? { $undo } takes a move back.
level-close-call = Close call
level-close-call-idea = One way makes par. The other misses it by two.
level-wrong-foot = Wrong foot
level-wrong-foot-idea = The first step matters. If par escapes you, { $solve } shows the best route.

## Muddy marsh

level-puddle = Puddle
level-puddle-idea = Stepping into mud costs the number on it. Par is the lowest total cost.
level-wade-in = Wade in
level-wade-in-idea = Dry boots are not always worth the walk.
level-ford = The ford
level-ford-idea = How far would you walk for an easier crossing?
level-shallows = Shallows
level-shallows-idea = Count the cost, not the puddles.
level-ring-road = Ring road
level-ring-road-idea = Paving marked 0 is free, however far it goes.
level-snail = Snail shell
level-snail-idea = The shell is long. Where is it worth cutting across?
level-toll-roads = Toll roads
level-toll-roads-idea = Pay a toll only if it saves more than it costs.
level-home-stretch = Home stretch
level-home-stretch-idea = The exit is close at last. Keep counting.

## Lever gallery

level-lever = The lever
level-lever-idea = The exit is locked until you step on the lever.
level-past-the-exit = Past the exit
level-past-the-exit-idea = A locked exit is just floor. You may walk across it.
level-back-through-the-start = Wrong side
level-back-through-the-start-idea = Once you have pulled the lever, need you go back the way you came?
level-out-of-reach = Look before you walk
level-out-of-reach-idea = Is there a way out? If you are sure that there is none, press { $claim }.
level-there-and-on = There and on
level-there-and-on-idea = Plan the way to the lever and the way from it as one trip.
level-pay-twice = Pay twice
level-pay-twice-idea = Mud costs as much on the way back.

## Diggers' quarry

level-crack = The crack
level-crack-idea = Press towards a cracked wall to dig. You get one dig, and it caves in after you.
level-thin-spot = Thin spot
level-thin-spot-idea = One dig opens one cell. If you are stuck, { $undo } takes it back.
level-three-walls = Three walls
level-three-walls-idea = You have one dig. Which wall is most in the way?
level-back-to-back = Back to back
level-back-to-back-idea = The exit is just behind the rock. One dig must serve the whole trip.
level-save-it = Save it
level-save-it-idea = Before you dig, find the wall that you cannot walk round.
level-stone-cross = Stone cross
level-stone-cross-idea = You have two digs. Which way round needs the fewest steps?
level-spare-dig = One to spare
level-spare-dig-idea = One dig is a must. Make the other count.
level-tunnel = Tunnel
level-tunnel-idea = Digs in a row make a tunnel. Work out how many to keep for it.

## Vault of keys

level-key = The key
level-key-idea = A key opens every door with its letter, and you keep it.
level-key-behind-door = A key behind a door
level-key-behind-door-idea = Each key leads to the next.
level-not-worth-it = Worth the trip?
level-not-worth-it-idea = You need not collect a key. Count what it saves.
level-three-rooms = Three rooms
level-three-rooms-idea = Three keys behind doors, and one dig. Is there a way out?
level-shortcut = Shortcuts
level-shortcut-idea = No key, one key or both?
level-locked-in = Locked in?
level-locked-in-idea = Follow each door back to its key. Is there a way out?
level-near-and-far = Near and far
level-near-and-far-idea = The lever is near and the key is far. Where do you go first?

## Slippery glacier

level-slide = Slide
level-slide-idea = You slide until something stops you. A whole slide is one move.
level-brakes = Brakes
level-brakes-idea = Here a wall is a help: it gives you a place to turn.
level-dry-land = Dry land
level-dry-land-idea = Bare ground stops a slide. You need not walk along it.
level-spiral = Spiral
level-spiral-idea = The exit is close, but where can you stop?
level-no-way-back = No way back
level-no-way-back-idea = Some slides can never be slid back. Look before you push off.
level-island = The island
level-island-idea = Which stops line up with the exit? Work back from there.
level-two-rinks = Two rinks
level-two-rinks-idea = Getting across is half of it. The rest is lining up.
level-figure-skating = Figure skating
level-figure-skating-idea = Each loop leaves you on a new line.

## Lever junction

level-two-levers = Two levers
level-two-levers-idea = The exit opens once every lever is pulled. One order is shorter.
level-nearest-first = Nearest first?
level-nearest-first-idea = The nearest lever may be the one to leave for later.
level-on-the-way = On the way
level-on-the-way-idea = Some levers cost almost nothing, if you pass them at the right time.
level-three-levers = Three levers
level-three-levers-idea = There are six orders, and only one makes par.
level-cold-feet = Cold feet
level-cold-feet-idea = A lever stops a slide. Can you pull both and still get out?
level-last-first = Last things first
level-last-first-idea = Choose the last lever first.
level-round-trip = Four corners
level-round-trip-idea = There are 24 orders, and few of them are worth counting.
level-pinwheel = Pinwheel
level-pinwheel-idea = Find one round that passes all four levers and ends at the exit.

## Crystal gates

level-switch = The switch
level-switch-idea = Step on the switch to open the gate.
level-swap = Swap
level-swap-idea = A switch opens every shut gate, and shuts every open one.
level-second-thoughts = Second thoughts
level-second-thoughts-idea = A switch works every time that you step on it.
level-not-yet = Not yet
level-not-yet-idea = Think what a switch will shut, as well as what it will open.
level-pair = A pair of switches
level-pair-idea = Two switches in a row undo each other. How can you make it three?
level-airlock = Airlock
level-airlock-idea = Plan which gates must be open on each leg of the trip.
level-six-rooms = Six rooms
level-six-rooms-idea = Each room wants the gates its own way.
level-grand-tour = Grand tour
level-grand-tour-idea = Odd or even? Count the switches between one gate and the next.

## Hall of exact steps

level-no-spare = None to spare
level-no-spare-idea = Arrive in exactly 5 moves, typing d, l, r or u. Alphabetically first is best.
level-two-to-spare = Two to spare
level-two-to-spare-idea = A step back uses up two moves. Since l comes before r, take it early.
level-down-first = Down first
level-down-first-idea = Spend spare moves on d, then on l, for as long as you can still arrive.
level-parity = Odd or even
level-parity-idea = Count before you walk. Is there a way out in exactly 11 moves?
level-other-exit = Lucky seven
level-other-exit-idea = Either exit will do. Is there a way out in exactly 7 moves?
level-lever-last = No hurry
level-lever-last-idea = The lever must be pulled, but the alphabet decides when.

## Twisted grotto

level-three-exits = Three exits
level-three-exits-idea = Any exit will do. The one that looks nearest may not be.
level-no-exit = No exit
level-no-exit-idea = With no exit, you are done as soon as you have pulled every lever.
level-clean-sweep = Clean sweep
level-clean-sweep-idea = With no exit, you must collect the keys as well as pull the levers.
level-any-parity = Odd and even
level-any-parity-idea = Pull both in exactly 9 moves, alphabetically first. You may end anywhere.
level-ice-pick = Ice pick
level-ice-pick-idea = You can dig from a standstill, but not in a slide. Is there a way out?
level-fog = Fog
level-fog-idea = Fog hides what you have not seen. Explore, then restart and walk it in par.
level-black-ice = Black ice
level-black-ice-idea = The exit is two cells away. Is there a way out?
level-the-lot = The whole lot
level-the-lot-idea = Two levers, two keys and two exits. Which of them do you need?

## The molten deep

level-skate-and-pull = Skate and pull
level-skate-and-pull-idea = Down here, every level mixes what you know. Which lever comes first?
level-vault = The vault
level-vault-idea = A wall caves in behind you. Keep a dig for the way out.
level-muddy-errands = Muddy errands
level-muddy-errands-idea = Choose the order of the levers, and where to get your boots dirty.
level-frozen-gate = Frozen gate
level-frozen-gate-idea = A shut gate stops you before it. An open one stops you in it.
level-break-in = Break in
level-break-in-idea = A door cannot be dug. Plan the digs on both sides of the key.
level-three-floors = Three floors
level-three-floors-idea = One lever is close at hand. When should you pull it?
level-cold-key = Cold key
level-cold-key-idea = A shut door is also something to stop against.
level-rock-bottom = Rock bottom
level-rock-bottom-idea = Everything you have learnt, and a single dig.

## Old workings

level-long-way = The long way is shorter
level-long-way-idea = The corridor that points at the exit is not your friend.
level-open-floor = Open floor
level-open-floor-idea = Many routes tie here. Any shortest one is perfect.
level-walled-in = Walled in?
level-walled-in-idea = Not every maze has a way out. If you are sure, say so with { $claim }.
level-there-and-round = There and round
level-there-and-round-idea = The exit is near. The trip is not.
level-two-legs = Two legs
level-two-legs-idea = Plan the way to the lever, then plan again from there.
level-one-key-many-doors = One key, many doors
level-one-key-many-doors-idea = You keep a key. That does not mean that you need every door.
level-end-near-the-exit = Think backwards
level-end-near-the-exit-idea = Choose the last lever first.
level-five-levers = Five levers
level-five-levers-idea = There are 120 orders. Group the levers that lie together.
level-gather = Gather everything
level-gather-idea = Here the keys count too.
level-everything = Everything at once
level-everything-idea = Three levers, three keys and two exits. Take your time.
