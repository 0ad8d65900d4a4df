## Inputs, and what can be wrong with them

problem-arduino = Arduino
problem-snake = Snake
problem-pattern = Pattern
role-snake = snake
role-trigger = trigger

summary-arduino = { $rows } × { $cols }, { $robots ->
    [one] 1 robot
   *[other] { $robots } robots
}, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
summary-snake = { $side } cells a side, { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
summary-pattern = { $snake } snake points, { $trigger } trigger points

skipped-titles = { $count ->
    [one] skipped the title line “{ $first }”
   *[other] skipped { $count } title lines, from “{ $first }” on
}
read-as = the input was read as { $name } ({ $number })

fault-not-text = found a NUL byte, expected text: this is a binary file, or UTF-16 without a byte-order mark
fault-unexpected = found { $found }, expected { $expected }
fault-leading-zero = found “{ $found }”, expected a number with no leading zero; a comma always separates, so write numbers without thousands separators
fault-too-small = found { $found }, expected at least { $least } for { $item }
fault-past-limit = found { $found }, past Kraj’s limit of { $limit } for { $item }
fault-no-player = found no “I” by the end of the board, expected exactly one player
fault-second-player = found a second “I”, expected exactly one player
fault-off-board = found move { $turn } leaving the board while the player is alive, expected a move that stays on it
fault-diagonal = found a diagonal segment, expected a point in the same row or column as the one before
fault-repeated-point = found the same point again, expected a new one
fault-no-corner = found a point in line with the two before it, expected a turn at a right angle

found-text = “{ $text }”
found-end-of-line = the end of the line
found-end-of-input = the end of the input

item-case = a case, which starts with an integer
item-cell = cell { $col } of { $cols } in row { $row } (“.”, “R” or “I”)
item-end-of-row = the end of the row, as C is { $cols }
item-move = a move (a digit from 1 to 9)
item-seconds = t, the whole seconds before turn { $turn } of { $turns }
item-side = “L” or “R” for turn { $turn }
item-coordinate = a whole coordinate of the { $shape }’s point { $point } of { $points }
item-end = nothing after the case

quantity-rows = R, the number of rows
quantity-columns = C, the number of columns
quantity-moves = the number of moves
quantity-half-side = L, the board’s half side
quantity-turns = N, the number of turns
quantity-seconds = t, the seconds before a turn
quantity-snake-points = N, the number of snake points
quantity-trigger-points = M, the number of trigger points

within-limits = Within the judge’s limits
breach-limit = { $value } is past the judge’s limit of { $limit } for { $item }
breach-meets-itself = the { $shape } meets itself at { $cell }, which the judge rules out

refusal-cells = the live simulation takes boards of up to { $limit } cells
refusal-moves = the live simulation takes up to { $limit } moves
refusal-turns = the live simulation takes up to { $limit } turns, because it checks each leg against all earlier ones
refusal-keys = joined-key remembers every cell, so it takes L up to { $limit }
refusal-problem = the mistake { $mistake } belongs to the { $problem } problem, but this case is of another

cannot-read = cannot read { $name }: { $cause }
cannot-write = cannot write { $name }: { $cause }
io-not-found = there is no such file or folder
io-folder = it is a folder
io-denied = permission is denied
io-full = the disk is full
io-too-large = it is past Kraj’s limit of { $limit } MiB for a file

