## Why a program fails: stories and findings
story-reached = A robot reaches the player at { $cell }, on move { $turn }.
story-walked-in = The player walks into the robot at { $cell }, on move { $turn }.
story-survives = The player survives to the end, after move { $turns }. Robots that explode: { $exploded }. Robots that are left: { $robots }.
story-wall = The head leaves the board at { $cell }, at second { $second }.
story-head-on = The head meets leg { $leg } head-on at { $cell }, at second { $second }.
story-crossing = The head runs into the side of leg { $leg } at { $cell }, at second { $second }.
story-matches = The number of placements is { $count }: { $forward } with the trigger walked from its first point, and { $reversed } from its last.
story-symmetric = The number of placements is { $count }. The trigger is the same from both ends, so each placement counts once.
story-near-misses = At { $count ->
    [one] one more place
   *[other] { $count } more places
} the inner tokens match, but an end does not fit.
story-nothing = Your program prints nothing.
story-no-answer = Your output is not in the form of an answer.
story-caught-at = Your output says that the player is caught on move { $turn }, but that move is safe.
story-no-such-move = Your output says that the player is caught on move { $turn }, but this case has no such move.
story-board = Your output is a board, as if the player had lived.
story-last-catch = Your output is a board, so it misses the catch on the last move.
story-cell = At { $cell }, your output has “{ $given }” where “{ $right }” belongs.
story-wrapped = Your answer, { $given }, is the right one cut down to 32 bits.
story-last-turn = Your answer, { $given }, is the second of the last turn, but the snake goes on after that.
story-alive = At your answer, second { $given }, the snake is still alive at { $cell }.
story-through = Your answer, { $given }, is when it would leave the board if it could pass through its body.
story-goes-on = Your answer, { $given }, lets the snake go on after that.
story-too-few = Your answer, { $given }, misses some of them.
story-too-many = Your answer, { $given }, counts too many.
at-line = Line { $line }: { $words }
finding-reads-a-file = It opens a file, but the input comes on standard input. Take that out before you submit.
finding-ignores-input = It prints the same for every input.
finding-extra-output = It prints more than the answer, as debug prints do. Take those out first, or send them to standard error.
finding-exception = An exception is thrown, and nothing catches it.
finding-out-of-bounds = It reads or writes outside an array. That can seem to work here and still fail on a judge.
finding-integer-overflow = A signed integer overflows. Use 64 bits.
finding-stack-overflow = Recursion uses up the stack. Check that it ends, or make it a loop.
finding-cell-by-cell = Its cost grows as if it walked or stored every cell, and there can be billions. Keep each leg as one segment, and test it against the wall and the older legs: at most 1,000 of them. The window’s Learn mode shows how.
finding-pair-by-pair = Its time grows as if it compared every pair of robots. Count the arrivals on a grid, and clear each cell that gets two or more. The window’s Learn mode shows how.
finding-pair-by-pair-pattern = Its time grows as if it tried the whole trigger at every point. Spell both shapes as lengths and turns, and search with KMP. The window’s Learn mode shows how.
finding-class-name = The class is not called Main. Kraj runs it, but an online judge would refuse it.
finding-not-portable = Only one compiler knows a name on this line, such as scanf_s or __int64. Use the standard names, such as scanf and long long.

