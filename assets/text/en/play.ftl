## Games and drawings

heading-how = HOW TO PLAY
heading-transcript = AS A JUDGE INPUT
heading-robots = ROBOTS
heading-moves = MOVES
heading-par = PAR
heading-speed = SPEED
heading-draw = DRAW

undo = Undo
restart = Restart
hint = Hint
clear = Clear
retry = Retry (Enter)
retry-r = Retry (R)
undo-key = Undo ({ -ctrl }+Z)
next-level = Next (Enter)
watch = Watch (V)

tab-game = Game
tab-draw = Draw a board
level = Level { $number }
own-board = Your board
play-loaded = Loaded board
guard = Refuse fatal moves
hint-earlier-level = The level before
hint-later-level = The next level
hint-seed = The same seed gives everyone the same levels
hint-play-loaded = Play on the board that is loaded in Replay
how-chase = After each of your moves, every robot steps toward you. Robots that land on one cell explode. Leave none. A cell next to a robot is deadly, and gets a cross.
building-level = Building the level…
chase-goal = Lead the robots into each other. Move with the numpad, QWE/ASD/ZXC or a click.
chase-off-board = That move would leave the board, so it costs no turn.
chase-guarded = The guard refused a fatal move, because a safe one exists.
chase-lost = No sequence of moves wins from here.
chase-won = No robot is left.
never-winnable = This board cannot be won.
no-longer-winnable = This game can no longer be won.
go-back = { $moves ->
    [0] Back to the start (Home)
   *[other] Back to move { $moves } (Home)
}
go-back-short = Rewind (Home)
hint-searching = Looking for a winning line…
hint-unknown = The search found no win, though it could not try every line.
hint-move = Play { $digit }: { $moves ->
    [one] it wins at once.
   *[other] it starts a win in { $moves } moves.
}
moves-made = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
par = par { $par }
best = your best { $best }
won = won
won-title = Board cleared!

pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
how-hunt = Steer so that the body forms the trigger, in any rotation but never mirrored. Its two ends may be longer. The tail never moves, so room runs out.
hunt-ready = Press an arrow, on the keyboard or on the right, to start.
hunt-running = Draw the trigger with your body, as often as you can. Space pauses.
hunt-paused = Paused. Press an arrow or Space to go on.
hunt-over = The snake died in second { $second }.
score = Score { $score }
score-and-time = score { $score } · { $second } s
at-the-end = at the end
best-score = Your best with this trigger: { $best }

tool-robot = Robots
tool-player = Player
rows = Rows
columns = Cols
draw-loaded = Start from the loaded case
play-drawn = Play this board
needs-corners = Each shape needs at least three points.
draw-robots = Add or remove a robot with a click, or with the arrows and Enter.
draw-player = Place the player with a click, or with the arrows and Enter.
draw-points = A click, or the arrows and Enter, adds a corner to the { $shape }. Space switches shapes.
draw-refused = A shape may not meet itself.
cannot-draw-on = Drawing takes cases within the judge’s limits, with up to { $points } points.

