## Games and drawings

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
retry = Retry
next-level = Next
watch = Watch

tab-draw = Draw a board
level = { $number } · { $name }
own-board = Your board
play-loaded = From Replay
guard = Refuse fatal moves{ KEY("G") }
hint-seed = The same seed gives everyone the same levels
building-level = Building the level…
game-goal = Leave no robot on the board. Move with a click, the numpad or QWE/ASD/ZXC.
game-off-board = That move would leave the board, so it costs no turn.
game-guarded = The guard refused a fatal move, because a safe one exists.
game-lost = No sequence of moves wins from here. Undo, or go back with Home.
game-won-by-link = This game came by a link. No robot is left.
linked-win-title = Someone else’s win
linked-win-summary = They cleared the board in { $moves } { $moves ->
    [one] move
   *[other] moves
}.
try-it-yourself = Try it yourself
game-won = No robot is left.
never-winnable = This board cannot be won.
go-back = { $moves ->
    [0] Back to the start{ KEY("Home") }
   *[other] Back to move { $moves }{ KEY("Home") }
}
hint-searching = Looking for a winning line…
hint-unknown = The search found no win, though it could not try every line.
hint-robots = The { $robots } ringed robots must land on one cell together. Ask again for the move.
game-no-robots = This board has no robots, so there is nothing to win. Draw some first.
hint-move = Press { $digit }: { $moves ->
    [one] it wins at once.
   *[other] it starts a win in { $moves } moves.
}
moves-made = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
won = won
won-title = Board cleared!

pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
round-ready = Press an arrow to start. The shape may be turned any way, and its two ends may be longer.
round-running = The tail never moves, so room runs out. Space pauses.
round-paused = Paused. Press an arrow or Space to go on.
score-and-time = score { $score } · { $second } s
at-the-end = at the end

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
draw-legs = A click, or the arrows and Enter, adds a leg. The first leg goes right.
draw-legs-touch = A tap adds a leg. The first leg goes right.
draw-first-leg = The snake starts to the right, so its first leg must go that way.
draw-most-legs = A fold has at most { $legs } legs.
tab-draw-fold = Draw a level
share-drawn = Share
heading-board-size = BOARD
own-fold-idea = Choose each turn so that the whole snake fits.
own-find-idea = Find every place where the trigger fits.
fold-hint-either = Both ways can still lead to a solution.
fold-unplayable = Fold takes a snake of 3 to 18 legs that fits on a board of at most 11 × 11.
find-unplayable = To be played, the snake must lie within { $span } × { $span } and be at most { $snake } long, and the trigger { $trigger }.
proof-searching = Searching…
proof-not-saved = The search for the shortest win, which belongs in the file, is still running. Save when it has ended.
proof-no-robots = Add some robots, and Kraj tells you whether the board can be won.
proof-par = It can be won. Par is { $par }, and no win is shorter.
proof-win = It can be won, with a par of { $par }. The search left some lines out, so a shorter win may exist.
proof-no-win = It cannot be won. Every line of moves was tried.
proof-gave-up = The search gave up. It found no win, but there are too many lines to try them all.
proof-few-legs = Draw at least { $legs } legs, and Kraj counts the solutions.
proof-one-fold = It has exactly one solution. Dead ends: { $ends }.
proof-several-folds = It has { $count } solutions. Longer legs or a smaller board leave fewer.
proof-other-fold = another solution
proof-places = Places: { $places }. Decoys: { $decoys }.
cannot-draw-on = Drawing takes cases within the judge’s limits, with up to { $points } points.
game-lone-robot = One robot is left, and it cannot explode alone. Undo, or restart.
game-tip-preview = To see a move before you make it, point at a cell, or hold Shift with a key.
game-tip-cross = Never step next to a robot. Once they are near, such cells get a cross.
game-tip-undo = Trying costs nothing: { -ctrl }+Z undoes a move, and T gives a hint.
preview-caught = Key { $digit } gets you caught.
preview-safe = Key { $digit } is safe, and no robots meet.
preview-blast = Key { $digit } leads { $robots } robots onto { $cell }.
preview-blasts = Key { $digit } blows up { $robots } robots, on { $cells } cells.
blast-triple = Triple!
heading-levels = LEVELS
heading-endless = ENDLESS
stars-of = { $stars } of { $most }
campaign = Campaign
daily = Daily
endless = Endless
endless-level = Endless { $number }
endless-idea = Lead the robots into each other, and leave none.
daily-level = Daily { $date }
daily-idea = One board for everyone. A new one comes at midnight.
streak = Streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
copy-result = Copy result
hint-earlier-levels = Earlier levels
hint-later-levels = Later levels
back-to-game = Back to the game{ KEY("F3") }
rewind = Rewind
caught-title = Caught on move { $turn }
perfect-title = Perfect!
won-summary = { $moves } { $moves ->
    [one] move
   *[other] moves
} · par { $par }
campaign-won = Campaign complete!
campaign-next = You have { $stars } of { $most } stars. What next?
snake-game = Snake game
line-agree = ✓ Live and solver agree
line-differ = ✗ Live and solver differ
hint-comparison = This game as a judge input, with both answers{ KEY("I") }
heading-score = SCORE
heading-target = TARGET
heading-best = BEST
heading-stages = STAGES
pause = Pause
stage-idea = Draw the purple shape, the trigger, { $target } { $target ->
    [one] time
   *[other] times
} with your body.
stage-goals = Stars come at { $one }, { $two } and { $three } matches.
round-won = Stage cleared!
round-lost = Target not reached
round-summary = Score { $score }, and a crash after { $second } { $second ->
    [one] cell
   *[other] cells
}.
next-star = The next star is at { $goal }.
game-caught = You and a robot met on one cell.
hint-kraj = The judge’s answer for this game. “Kraj” is Croatian for “the end”.
game-goal-touch = Tap a move to see it. Tap it again to go.
game-tip-preview-touch = The first tap shows where every robot would land.
game-tip-undo-touch = Trying costs nothing: you can always undo, or ask for a hint.
game-lost-touch = No sequence of moves wins from here. Undo, or restart.
hint-move-touch = { $moves ->
    [one] The green move wins at once.
   *[other] The green move starts a win in { $moves } moves.
}
preview-caught-touch = This move gets you caught.
preview-safe-touch = This move is safe, and no robots meet.
preview-blast-touch = This move leads { $robots } robots onto one cell.
preview-blasts-touch = This move blows up { $robots } robots, on { $cells } cells.
round-ready-touch = Swipe to start. The shape may be turned any way, and its two ends may be longer.
round-running-touch = The tail never moves, so room runs out.
round-paused-touch = Paused. Swipe to go on.
draw-robots-touch = Tap a cell to add or remove a robot.
draw-player-touch = Tap a cell to place the player.
draw-points-touch = A tap adds a corner to the { $shape }.
level-wait-idea-touch = Staying put is a move too: the middle button.
