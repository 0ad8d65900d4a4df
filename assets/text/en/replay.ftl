## Captions, events and counters

cell = row { $row }, column { $col }
go-1 = You go down-left (1)
go-2 = You go down (2)
go-3 = You go down-right (3)
go-4 = You go left (4)
go-5 = You stay (5)
go-6 = You go right (6)
go-7 = You go up-left (7)
go-8 = You go up (8)
go-9 = You go up-right (9)

caption-start = You start at { $cell }, with { $robots ->
    [0] no robots
    [one] one robot
   *[other] { $robots } robots
} on the board.
caption-move = { $step }{ $robots ->
    [0] .
    [one] , and the robot picks the step that ends nearest you.
   *[other] , and each robot picks the step that ends nearest you.
}
caption-chase = { $robots ->
    [0] No robot is left to chase you.
    [one] The robot takes its step toward you.
   *[other] All { $robots } robots step toward you at once.
}
caption-blast = { $robots ->
    [2] Two robots reach { $cell }, and both explode.
    [3] Three robots reach { $cell }, and all three explode.
   *[other] { $robots } robots reach { $cell }, and all explode.
}
caption-blasts = { $robots } robots explode, on the { $cells } cells that hold more than one.
caption-blast-spares = { $all } robots reach { $cell }, but only { $robots } explode.
caption-blasts-spare = { $all } robots meet on { $cells } cells, but only { $robots } explode.
caption-no-blast = The turn ends with no two robots on one cell.
caption-caught = You are caught at { $cell }, before anything can explode: kraj { $turn }.
caption-walked-in = You walk into the robot at { $cell }: kraj { $turn }.

heading-east = right
heading-north = up
heading-west = left
heading-south = down
side-left = left
side-right = right
obstacle-wall = the wall
obstacle-remembered = a remembered cell
ahead-clear = { $cells ->
    [one] the one cell ahead is clear
   *[other] the { $cells } cells ahead are clear
}
ahead-hit = { $candidates ->
    [one] the leg ahead meets { $obstacle }
   *[other] of { $candidates } hits ahead it picks { $obstacle }
}, { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
} away
caption-snake-start = The snake starts at (0, 0), facing right; { $ahead }.
caption-turn = The snake turns { $side } at { $cell }; { $ahead }.
caption-crawl = The head moves { $way } along leg { $leg }, to { $cell }.
caption-wall = The head leaves the board at { $cell }.
caption-leg = The head runs into leg { $leg } at { $cell }.
caption-remembered = The head stops at { $cell }, whose key has been seen before.
caption-stopped = The count stops at { $cell }, though the snake is still alive.

pass-forward = forward pass
pass-reversed = reversed pass
place-forward = point { $point }
place-reversed = point { $point }, reversed
caption-search-start = Both shapes are spelled as lengths and turns, and KMP looks for the trigger’s inner tokens.
caption-equal = Both have { $found }, so { $matched ->
    [one] 1 token matches
   *[other] { $matched } tokens match
} so far.
caption-unequal = The snake has { $found } where the trigger needs { $wanted }, so the trigger slides on.
caption-no-second-fall-back = The snake has { $found } where the trigger needs { $wanted }, but the search does not fall back again. It goes on as if { $matched } still matched.
caption-fall-back = The snake has { $found } where the trigger needs { $wanted }; the failure table keeps { $keeps } of the { $matched } matched.
caption-match = A match: the inner tokens are equal, and both ends fit ({ $first } and { $last }).
caption-first-misfit = A near miss: the inner tokens are equal, but the first end segment is { $has } long and needs { $needs }.
caption-last-misfit = A near miss: the inner tokens are equal, but the last end segment is { $has } long and needs { $needs }.
caption-both-passes = Both passes are done, and the count is { $count }.
caption-reverse-same = The count is { $count }: the reversed trigger spells the same, so its pass is skipped.
caption-reverse-forgotten = The count is { $count }, and the reversed trigger was never searched.

phase-start = start
phase-move = turn { $turn } · your move
phase-chase = turn { $turn } · the chase
phase-explode = turn { $turn } · explosions
stage-leg = leg { $leg }

cost-pairwise = Pair by pair
cost-sorting = Sorting
cost-counting = Counting
cost-cells = Cells travelled
cost-legs = Legs checked

event-exploded = { $robots } robots explode
event-caught = You are caught
event-walked-in = You walk into a robot
event-turned = Turns { $side }
event-hit = Hits { $obstacle }
event-stopped = The count stops
event-match = Match at { $place }
event-near-miss = Near miss at { $place }
event-reversed = The reversed pass begins

outcome-board = { $robots ->
    [one] a board, 1 robot
   *[other] a board, { $robots } robots
}
difference = Live has { $live }; the solver has { $solver }.
checkpoint-board = { $robots ->
    [one] 1 robot
   *[other] { $robots } robots
} after turn { $turn }
checkpoint-caught = a catch in turn { $turn }
checkpoint-turn = a turn at { $cell } in second { $second }
checkpoint-death = a death at { $cell } in second { $second }
checkpoint-match = a match at { $place }
checkpoint-total = no further match
checkpoint-none = already ended

## Words on the board

compressed-axes = compressed axes
cast-hit = { $obstacle } at { $cell }, after { $cells }
heading-trigger = TRIGGER
strip-reversed = reversed
strip-failure = failure
misfit = is { $has }, needs { $needs }

hover-player = you
hover-robots = { $robots ->
    [0] empty
    [one] a robot
   *[other] { $robots } robots
}
hover-leg = leg { $leg }, second { $second }
hover-segment = points { $from } to { $to }, length { $length }

ghost-solver = Solver
ghost-alive = { $who }: you are alive here
ghost-robot = { $who }: a robot here
ghost-empty = { $who }: no robot here
ghost-caught = { $who }: kraj { $turn }
ghost-turn = { $who }: turns here in second { $second }
ghost-death = { $who }: dies here in second { $second }
ghost-match = { $who }: a match here
ghost-no-match = { $who }: no such match
shading-key = colour runs along the snake
event-numbered = { $number }. { $event }
cost-starting-over = Starting over
cost-kmp = KMP
heading-search-cost = TOKENS COMPARED
caption-shift = It then shifts by { $shift }, keeping { $keeps } matched.
about-live = ECS systems, step by step
about-solver = separate code, all at once
standing-turn = { $turn ->
    [0] At the start:
   *[other] After turn { $turn }:
}
standing-corner = { $turn ->
    [0] At the start:
   *[other] At the snake’s turn { $turn }:
}
standing-search = Up to point { $point }, { $pass }:
standing-end = The final answer:
standing-robots = { $robots ->
    [one] 1 robot
   *[other] { $robots } robots
}
standing-head = { $cell } at { $second } s
standing-dead = dead at { $second } s
standing-matches = { $count ->
    [one] 1 match
   *[other] { $count } matches
}
final-answer = Final answer: { $answer }
mistakes-on = With the mistake: { $names }
hint-difference = Go to the first difference{ KEY("D") }
checkpoint-goes-on = goes straight on in second { $second }
standing-second = At second { $second }:
standing-alive = still alive

## The board in words, for a screen reader
board-arduino = A board of { $rows } by { $cols } cells. You are at { $cell }.
board-robots = { $robots ->
    [0] No robot is left.
    [one] One robot: { $places }.
   *[other] { $robots } robots: { $places }.
}
board-snake = A board that reaches { $half } from its middle each way. The head is at { $cell }, heading { $way }.
board-pattern = The snake goes through { $snake }. The trigger goes through { $trigger }.
cells-up = { $cells } up
cells-down = { $cells } down
cells-left = { $cells } left
cells-right = { $cells } right
cells-none = on your cell
list-and-more = { $list }; and { $more } more
