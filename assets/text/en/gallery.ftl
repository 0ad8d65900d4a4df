## The bundled cases: a name, then what the case teaches

case-ambush = Out of an ambush
case-ambush-note = You cannot outrun the robots, but you can lead them into each other.
case-two-meet = Two meet in one cell
case-two-meet-note = Robots that end a turn on the same cell explode, and leave it empty.
case-three-in-a-pile = Three in a pile
case-three-in-a-pile-note = An explosion takes every robot on the cell, not just a pair.
case-single-file = Single file
case-single-file-note = All robots move at once, so one may step where another has just been.
case-pincer = The pincer
case-pincer-note = Two robots reach you together. The catch comes before the explosion.
case-moves-after-death = Moves left over
case-moves-after-death-note = The game ends at the first catch, whatever moves remain.
case-stampede = Stampede
case-stampede-note = A full board: checking collisions pair by pair costs millions, and counting costs thousands.

case-winding = A winding way
case-winding-note = The tail never moves, so every cell once visited stays deadly.
case-nine-hundred-million = Nine hundred million steps
case-nine-hundred-million-note = Far too many cells to visit, but only six legs to check.
case-last-leg = After the last turn
case-last-leg-note = The input ends, but the snake goes straight on to the wall.
case-own-tail = Its own tail
case-own-tail-note = The start cell is part of the body.
case-head-on = Head-on
case-head-on-note = The head meets a leg along its own row, without crossing anything.
case-nearest-hit = The nearest hit
case-nearest-hit-note = Two legs lie ahead, and the newer one is nearer.
case-two-digits = Two digits
case-two-digits-note = Times can have up to nine digits, though small samples have one.
case-past-32-bits = Past 32 bits
case-past-32-bits-note = Every number in the input fits 32 bits, and the answer does not.
case-look-alike-cells = Look-alike cells
case-look-alike-cells-note = Shifted by L, the path holds both (11, 0) and (1, 10).

case-hooks = Hooks on a wall
case-hooks-note = Inner lengths and turns must be equal; the two ends need only fit.
case-both-ways = Corners both ways
case-both-ways-note = The trigger can lie along the snake from either of its ends.
case-room-to-spare = Room to spare
case-room-to-spare-note = An end of the trigger may stop partway along a segment.
case-symmetric-z = A symmetric Z
case-symmetric-z-note = This trigger spells the same backward, so one pass finds everything.
case-twice-in-one-place = Twice in one place
case-twice-in-one-place-note = A Z with unequal ends fits one bend in two ways, and its mirror image not at all.
case-left-for-right = Left for right
case-left-for-right-note = Walked backward, every right turn is a left turn.
case-stairs = Overlapping stairs
case-stairs-note = Placements may overlap, which is what the failure table is for.

shape-arduino-dodge = Dodging a crowd
shape-arduino-crowd = Fleeing a full board
shape-arduino-piles = Piles of robots
shape-snake-maze = Maze
shape-snake-spiral = Spiral
shape-snake-near-miss = Near misses
shape-snake-head-on = Head-on hit
shape-pattern-planted = Planted trigger
shape-pattern-periodic = Periodic trigger
shape-pattern-symmetric = Symmetric trigger
shape-pattern-spiral = Spiral
size-small = Small
size-medium = Medium
size-max = Largest

