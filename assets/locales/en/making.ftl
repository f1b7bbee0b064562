## The new-maze screen

design = New maze
design-rows = Rows
design-cols = Columns
design-loops = Loops
design-levers = Levers
design-keys = Keys
design-exits = Exits
design-mud = Mud
design-ice = Ice
design-digs = Digs
design-switches = Switches
design-goal = Goal
design-fewest = Fewest moves
design-cheapest = Least cost
design-seed = Seed
design-measure = Best route { $best } · tempting route { $tempting }
design-measure-exact = k = { $k }
design-no-goal = With no exit, there must be a lever or a key to collect.
design-exact-needs-plain = "Exactly k moves" works only with walls, levers, keys and doors, and no digs.
design-no-room = There is no room for all that. Make the maze larger.
button-another = Another
button-play-design = Play it
button-watch = Watch it being made
button-designer = Choices
button-next-generator = Next way of carving
button-search-it = Search it
lessons-making = How mazes are made

generator-backtracker = Backtracker
generator-kruskal = Kruskal
generator-prim = Prim
generator-wilson = Wilson
generator-eller = Eller
generator-hunt-and-kill = Hunt and kill
generator-sidewinder = Sidewinder
generator-binary-tree = Binary tree
generator-division = Division
generator-rooms = Rooms
generator-caves = Caves

generator-about-backtracker = A depth-first search that digs. It leaves long, winding corridors.
generator-about-kruskal = Grows everywhere at once, and leaves many short dead ends.
generator-about-prim = Spreads from one place, like frost on a window.
generator-about-wilson = Slow to begin, but with no bias: every maze is equally likely.
generator-about-eller = Needs to remember only one row, however tall the maze.
generator-about-hunt-and-kill = Long corridors like the backtracker's, but with no stack.
generator-about-sidewinder = One corridor runs along the top, and the way up is never blocked.
generator-about-binary-tree = The simplest of all. Every way leads to the top left.
generator-about-division = Builds walls instead of digging, and leaves long straight ones.
generator-about-rooms = Open halls joined by corridors, like a dungeon.
generator-about-caves = Noise, smoothed into caverns.

## The steps of making a maze

carve-begin = Begin with one room.
carve-digon = Dig on to a random neighbour that is still rock.
carve-backup = At a dead end, go back one room.
carve-hunt = At a dead end, hunt from the top for a room that is still rock, and join it to the maze.
carve-openrooms = Open every room. Each is connected only to itself.
carve-join = Take a random wall. If its two sides are not yet connected, open it.
carve-keep = If they are, keep it: opening it would make a loop.
carve-attach = Attach a random room from the border, and add its neighbours to the border.
carve-wander = From a room outside the maze, wander at random.
carve-eraseloop = On crossing the walk itself, erase the loop.
carve-digwalk = On meeting the maze, dig the whole walk.
carve-openrow = Open the rooms of the next row.
carve-joinalong = At random, join neighbours that are not yet connected. In the last row, join them all.
carve-dropdown = From each connected group, dig down at least once.
carve-extend = Extend the run one room to the right.
carve-closerun = At random, end the run and dig up from one of its rooms.
carve-uporleft = From each room in turn, dig either up or left.
carve-clear = Begin with an open floor.
carve-divide = Divide a part by a wall with one gap. Then do the same to each half.
carve-hall = Dig a hall at a random place, unless it would overlap another.
carve-scatter = Make each cell rock or floor by the toss of a coin.
carve-smooth = Make each cell what most of its neighbours are. Do this twice.
carve-tunnel = Tunnel from each cavern to an earlier one.
carve-loop = Open some more walls, so that there is a choice of routes.
carve-placegoals = Place the start and the goals, far apart.
legend-in-hand = Kept in mind
help-key-seed = Another maze. Type digits to choose its seed
help-key-play-or-watch = Play this maze; watch it being made
