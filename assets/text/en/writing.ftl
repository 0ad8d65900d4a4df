## Stepping through a program

step-through = Step through
trace-recording = Recording the program on this case…
trace-back = Back to the report
trace-last-lines = The last lines that ran on the { $verdict } case, each with what it changed:
trace-lacks-start = The run is long, so only its last { $steps } steps are kept.
trace-differs = This run printed something else than the judged one. The program may read a variable that it never set, or past the end of an array.
trace-place = line { $line } · step { $step } of { $steps }
trace-variables = VARIABLES AFTER LINE { $line }
trace-in-function = in { $name }
trace-no-variables = There are no variables yet.
trace-legend = Grey lines never ran on this case. Click a line to go to its previous run.
trace-legend-touch = Grey lines never ran on this case. Tap a line to go to its previous run.
trace-previous = Previous line{ KEY("←") }
trace-next = Next line{ KEY("→") }
untraced-language = Kraj can step through Python, C, C++ and Java.
untraced-language-browser = In the browser, Kraj can step through Python. The desktop app also steps through C, C++ and Java.
untraced-gdb = To step through C and C++, install gdb ({ $install }).
untraced-large = This case is too large to step through.
untraced-long = The program runs too long on this case to be recorded: over { $seconds } seconds.
untraced-failed = The run could not be recorded: { $words }

## Writing a program from a lesson. In a method's note, a line is a paragraph.

page-report = Report
page-method = Method
write-intro = Write the three parts in order, and judge the program after each. Kraj checks the first two alone, and shows a call that they get wrong.
write-notation = The method below is written in Python, where lists count from 0, len(a) is a list’s length, and range(a, b) has a but not b.
write-start = Start in { $language }
write-skeleton = A skeleton reads the input, and has an empty function for each part.
write-part = Part { $number }
part-whole = the whole program
part-wrong = { $function } returns a wrong value for this call.
part-crashes = { $function } crashes, or does not return, in this call.
part-table-entry = fail[{ $k }] must be { $right }, and not { $yours }. Among the first { $k } tokens of P, the longest prefix that is also a suffix has length { $right }.
part-table-length = The table must have len(P) + 1 entries, and fail[0] is 0.
part-leg-missed = The head never enters that leg. Its own cell does not count as a hit.
part-counts-from-zero = The call counts rows and columns from 0, and the board’s labels count from 1.
part-next = Next: { $name }
part-right-entry = right fail[k]
part-your-entry = your fail[k]
part-call = Call
part-returned = Returned
part-yours = Red marks where your function’s value is wrong.
part-hides-rest = The whole program gets { $verdict }. Its report comes once the first two parts are right.

method-robot_step = One robot’s step
    A cell is (r, c). Rows count from 0 at the top, and columns from 0 at the left, although the board’s labels begin at 1. The robot comes one row nearer and one column nearer, unless it is in your row or column already.
method-survivors = The explosions
    robots holds the cell of each robot after all have stepped, so a cell may be in it several times. Return the robots that are alone on their cell, in any order. count is a grid of R rows and C columns, full of zeros.
method-play = The whole game
    moves holds the keypad digits. You can be caught twice in a turn: by your own step, and by a robot’s. Return the turn in which you are caught, or 0 if you never are, and then the cells at the end.
method-steps_to_wall = The steps to the wall
    The head is on (x, y), and moves by (dx, dy) each second: (1, 0) is right, and (0, 1) is up. The board’s last cell is L, so the head is outside at L + 1 or at −L − 1.
method-steps_to_leg = The steps to one leg
    A leg is a straight piece of body from (x1, y1) to (x2, y2). For each end, left is how far it lies to the left of the head’s line, and is negative on the right. ahead is how far it lies in front of the head, and is negative behind it.
    If both ends are on one side, or neither is in front, the head never hits the leg. Otherwise it hits the nearer end’s distance, whether the leg crosses its way or lies along it. NEVER is a number larger than any distance.
method-last_second = The whole snake
    turns holds the pairs (t, side) of the input. One more leg of length NEVER stands for the way after the last turn. time can pass 2^31, so it needs 64 bits: long long in C++, and long in Java.
method-spell = The tokens
    Walk along the points, and write each segment’s length and each turn between two segments. L and R are the numbers −1 and −2, so they never equal a length.
    old_dx * dy - old_dy * dx is positive if the new direction points to the left of the old one, and negative if it points to the right. It needs 64 bits: long long in C++, and long in Java.
method-failure_table = The failure table
    Take the first k tokens of P. A prefix is a piece at their start, and a suffix is a piece at their end; neither is all k of them. fail[k] is the length of the longest prefix that is also a suffix. The table has an entry for each k from 0 to len(P), both included. fail[0] and fail[1] are 0.
method-count_placements = The count
    S is the snake’s tokens, and T is the trigger’s. P is T without its first and last token, and must match exactly. Those two lengths only need to fit. k is the number of tokens of P that agree so far.
    The snake may also run through the trigger from its other end. Search for that too, unless it is spelled the same.

## A pass

pass-title = Accepted
pass-cases = Right on all { $total } cases
pass-known = examples and your own
pass-directed = edge cases
pass-random = random cases
pass-largest = largest cases
pass-growth = TIME AGAINST { $driver }
pass-timing = Timing it on growing inputs…
pass-this-version = this version
pass-slow-version = the last slow version
