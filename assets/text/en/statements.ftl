## The three problems, in full. A line is a paragraph.

statement = Problem
statement-rules = RULES
statement-input = INPUT
statement-output = OUTPUT
statement-limits = LIMITS
statement-examples = EXAMPLES

statement-arduino-rules =
    You and some robots stand on a board of R rows and C columns. Your moves are given, and each starts a turn:
    1. You step to one of the eight cells around you, or stay. If a robot is there, you are caught.
    2. All robots step at once, each to the one of its eight neighbours that is nearest you, by row distance plus column distance. If one lands on you, you are caught.
    3. Wherever two or more robots now share a cell, all of them are destroyed. The cell is empty again.
    The game stops when you are caught, or when the moves run out.
statement-arduino-input =
    R and C, then R rows of C characters: “.” is empty, “R” a robot, and the one “I” is you.
    The last line is the moves, as digits laid out like a keypad: 7 8 9 go up-left, up and up-right; 4 5 6 go left, nowhere and right; 1 2 3 go down-left, down and down-right. No move leaves the board.
statement-arduino-output = If you are caught in turn X, counted from 1, print “kraj X”. Otherwise print the final board as it was given: R rows, without the sizes.
statement-arduino-limits = 1 ≤ R, C ≤ 100, and at most 100 moves. 1 second, 128 MB.

statement-snake-rules =
    The board’s cells are (x, y), each from −L to L, with x to the right and y up. At second 0 the snake is the one cell (0, 0), facing right.
    Each second its head grows into the next cell ahead. The tail never moves, so every cell that it has entered, and (0, 0), stays body.
    It turns N times, by a quarter turn each, and after the last it goes straight on. It dies in the second in which its head leaves the board or enters its body. That may be before all the turns are made.
statement-snake-input = L, then N, then N lines “t d”: the snake grows for t seconds, counted from the turn before or from the start, and then turns to its own left (L) or right (R).
statement-snake-output = The second in which the snake dies.
statement-snake-limits = 1 ≤ L ≤ 100,000,000; 0 ≤ N ≤ 1,000; 1 ≤ t ≤ 200,000,000. 1 second, 256 MB.

statement-pattern-rules =
    A snake and a trigger are each a path of horizontal and vertical segments, which turns by a right angle at every inner point and never touches itself.
    The trigger may be moved and rotated, but not mirrored or scaled. A placement counts if all of the trigger lies on the snake. Its ends may stop partway along the snake’s segments, and it may run in either direction.
    Placements may overlap. Two that cover exactly the same part of the snake are one.
statement-pattern-input = N and M, then the snake’s N points in order, then the trigger’s M points in order. Each point is a line “x y”.
statement-pattern-output = The number of placements.
statement-pattern-limits = 3 ≤ N, M ≤ 500,000, and coordinates are integers within ±1,000,000,000. 2 seconds, 1,024 MB.
