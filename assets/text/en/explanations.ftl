## Why a program fails: stories and findings
story-reached = A robot reaches the player at { $cell }, on move { $turn }.
story-walked-in = The player walks into the robot at { $cell }, on move { $turn }.
story-survives = The player survives to the end, after move { $turns }. Robots that explode: { $exploded }; that are left: { $robots }.
story-wall = The head leaves the board at { $cell }, at second { $second }.
story-head-on = The head meets leg { $leg } head-on at { $cell }, at second { $second }.
story-crossing = The head runs into the side of leg { $leg } at { $cell }, at second { $second }.
story-matches = The trigger’s placements come to { $count }: { $forward } walked from its first point, and { $reversed } from its last.
story-symmetric = The trigger’s placements come to { $count }. It spells the same from both ends, so each counts once.
story-near-misses = At { $count ->
    [one] one more place
   *[other] { $count } more places
} the inner tokens match, but an end does not fit.
story-nothing = Your program prints nothing.
story-no-answer = Your output is not in the form of an answer.
story-caught-at = Your output has a catch on move { $turn }, where there is none.
story-no-such-move = Your output has a catch, but this case has no move { $turn }.
story-board = Your output is a board, as if the player had lived.
story-cell = At { $cell }, your output has “{ $given }” where “{ $right }” belongs.
story-wrapped = Your { $given } is what is left of that in 32 bits.
story-last-turn = Your { $given } is the second of the last turn, after which the snake goes on.
story-alive = At your { $given } it is still alive, at { $cell }.
story-through = Your { $given } is where it would leave the board had it passed through.
story-goes-on = Your { $given } has it go on past that.
story-too-few = Your { $given } misses some.
story-too-many = Your { $given } counts too many.
at-line = Line { $line }: { $words }
finding-reads-a-file = It opens a file, but the input comes on standard input. Take that out before you submit.
finding-ignores-input = It prints the same for every input.
finding-extra-output = It prints more than an answer has room for, as debug prints do. Take those out first, or send them to standard error.
finding-exception = An exception is thrown, and nothing catches it.
finding-out-of-bounds = It reads or writes outside an array. That can seem to work here and still fail on a judge.
finding-integer-overflow = A signed integer overflows. Use 64 bits.
finding-stack-overflow = Recursion uses up the stack. Check that it ends, or make it a loop.
finding-cell-by-cell = Its cost grows as if it walked or stored every cell, and there can be billions. Keep each leg as one segment, and test it against the wall and the older legs: at most 1,000 of them. Learn (F6 in the window) shows how.
finding-pair-by-pair = Its time grows as if it compared every pair of robots. Count the arrivals on a grid, and clear each cell that gets two or more. Learn (F6 in the window) shows how.
finding-pair-by-pair-pattern = Its time grows as if it tried the whole trigger at every point. Spell both shapes as lengths and turns, and search with KMP. Learn (F6 in the window) shows how.
finding-class-name = The class is not called Main. Kraj runs it, but an online judge would refuse it.
finding-not-portable = Only one compiler has this, as with scanf_s or __int64. Use the standard’s own, such as scanf and long long.

