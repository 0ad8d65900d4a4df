## Learn: chapters, pseudocode and remarks

mode-learn = Learn
title-learn = Learn the fast solution
open-lesson = Learn the fast way
lesson-too-large = This case is too large to follow step by step: it has { $size } for { $what }, and a lesson takes up to { $limit }.
quantity-robots = the number of robots
lesson-open-default = Open the lesson’s own case
lesson-skip = Skip
lesson-show = See why
lesson-right = Right: { $answer }
lesson-wrong = The answer: { $answer }
hint-ask = Wait at each question{ KEY("Q") }
help-keys-learn =
    Space | play or pause; at a question, go on
    ← → | one step; ten with Shift
    { -ctrl }+← → | the previous or next chapter or question
    1 to 5 | answer a question
    W | write the program
    Q | pauses at questions on or off
    Home, End | the first or the last step
    − + | slower or faster
    G | go to a step

chapter-together = All at once
chapter-counting = Counting grid
chapter-crawl = Cell by cell
chapter-legs = Leg by leg
chapter-final-leg = The final leg
chapter-spell = Tokens
chapter-slide = Slide it
chapter-write = Write it
code-range = range(a, b) has a, but not b
chapter-table = Failure table
chapter-search = The search
chapter-reverse = Reversed
chapter-race = The race
chapter-largest = Largest case
work-comparisons = { $work ->
    [one] 1 comparison
   *[other] { $work } comparisons
}
work-counts = { $work } counted
work-cells = { $work ->
    [one] 1 cell
   *[other] { $work } cells
}
work-tests = { $work ->
    [one] 1 test
   *[other] { $work } tests
}
runner-slow = slow way
runner-fast = fast way

race-start = Now both methods start again, and each is given the same number of operations.
race-both = Operations given to each: { $work }. The bars show how far through the case they have come.
race-one = One has finished. The other is still at work, at operation { $work }.
race-won = The same answer, in { $fast } { $fast ->
    [one] operation
   *[other] operations
} against { $slow }. Change the input, and see how the gap changes.
race-start-stairs = A small case hides the gap, so the race is on a staircase of 160 points, with a trigger of 36. Each method is given the same number of operations.
race-won-stairs = The same answer, in { $fast } comparisons against { $slow }: { $times } times fewer. With a trigger twice as long, the gap is about twice as wide.
race-too-small = On a case this small the fast way gains nothing: { $fast } { $fast ->
    [one] operation
   *[other] operations
} against { $slow }. It pays as the case grows.
race-given-up = The fast way was done after { $fast } tests. The crawl was stopped at cell { $slow } of { $goal }.
race-largest = At the largest size, the slow way can take { $times } times the work of the fast one. Now write the fast one: “Write it” has the whole method.
largest-title = At the judge’s largest size
largest-arduino = Upper bounds for a full 100 × 100 board and 100 moves
largest-snake = Upper bounds for L = 100,000,000 and 1,000 turns
largest-pattern = Upper bounds for two shapes of 500,000 points
largest-second = 10^8: about a second
largest-scale = Equal steps along a bar are ten times the work.
about-milliseconds = about { $count } ms
about-seconds = about { $count } s
about-minutes = about { $count } { $count ->
    [one] minute
   *[other] minutes
}

crawl-start = The plain way follows the rules exactly as written: move one cell a second, and remember every cell of the body.
crawl-cell = { $cell } is on the board and is not in the set, so it is stored. That is one operation, and one more cell in memory.
crawl-turn = Every cell of that leg, { $cells } in all, had its own check. The set now holds { $stored }.
crawl-wall = { $cell } is outside the board, so the answer is { $time }. The work is as large as the answer.
crawl-body = { $cell } is in the set already, so the answer is { $time }. The work is as large as the answer.
crawl-gives-up = After { $cells } cells the snake is still alive, and the crawl is stopped here.
crawl-too-slow = But L may be { $half }, and a spiral can then run for up to { $cells } cells. A judge allows about 10^8 operations, and far fewer stored cells.
legs-start = The cells are many, but the legs are few. So keep each leg as one segment, and ask only: what is the nearest thing in the next leg’s way?
legs-leg = Leg { $leg } is to go { $way } for t = { $t }. Before it moves, it is tested as a whole.
legs-final = The input has no line for leg { $leg }, but the snake goes on after its last turn. Give this leg an endless t, and the same tests do the rest.
legs-wall = The wall is always ahead. The head would leave the board at distance { $distance }, which is the best so far.
legs-beside = A miss: leg { $old } does not reach the line that the head moves on.
legs-behind = A miss: leg { $old } touches the line that the head moves on, but both of its ends lie behind the head.
legs-crossing = A crossing: leg { $old } cuts the line at distance { $distance }. That is the nearest so far.
legs-crossing-further = A crossing: leg { $old } cuts the line at distance { $distance }, but something at least as near is known. So never stop at the first hit found.
legs-head-on = Head-on: leg { $old } lies along the line itself, and its near end is at distance { $distance }. Parallel legs must be tested too.
legs-clear = The nearest obstacle is at distance { $best }, and t is only { $t }. The head jumps to the leg’s end, and one segment is stored.
legs-nearest = Of all that lies ahead, the nearest is { $what }, at distance { $distance }. That is within this leg.
legs-end = The answer is { $time } + { $best } = { $end }, and no cell was visited. It can pass 2^31, so keep the time in 64 bits (long long, or Java’s long).
ask-hit = Your prediction: what does leg { $leg }, the dashed one, hit?
choice-obstacle = { $what }
choice-nothing = nothing
probe-beside = miss: off the line
probe-behind = miss: behind
probe-wall = wall: { $distance }
probe-crossing = { $what }, crossing: { $distance }
probe-head-on = { $what }, head-on: { $distance }

together-start = In each turn you move, every robot steps toward you, and robots that share a cell explode. The order of those steps matters.
together-aim = You have moved. A robot’s best step brings its row and its column each one nearer to yours: the sign of the difference.
ask-tailgate = Your prediction: robot { $behind } steps onto the cell where robot { $ahead } stands now. Do those two blow each other up?
choice-explode = Yes
choice-no-explode = No
together-trap = Moved one by one on a single grid, robot { $behind } would find robot { $ahead } still there, and both would be lost. But { $ahead } leaves in the same instant.
together-no-trap = Moved one by one on a single grid, a robot could run into another that is about to leave. This case happens to have no such pair.
together-land = So work out every new place from the old ones first. Only when all have landed do collisions count.
false-blast = a false explosion
pairs-start = Which robots share a cell? The plain way compares each robot with every other.
pairs-landed = The robots have landed, { $robots } in all. Now each pair of them is compared.
pairs-apart = Robots { $i } and { $j } are on different cells. Most comparisons find nothing.
pairs-meet = Robots { $i } and { $j } share a cell. They are only marked for now, because a third may be there too.
pairs-turn = Turn { $turn }: pairs compared, { $pairs }; robots lost, { $lost }. Twice the robots would take four times the comparisons.
count-start = The same game again, with no pairs at all. Let the cells do the comparing.
count-grid = Each turn gets a fresh grid of zeros. Robots land on it, so none can meet one that has yet to move.
ask-lost = Your prediction: how many robots explode in this turn?
choice-robots = { $robots } { $robots ->
    [one] robot
   *[other] robots
}
count-first = Robot { $robot } lands, and its cell’s count becomes { $count }. That is one operation, however many robots there are.
count-crowded = Robot { $robot } lands, and the count there is now { $count }. That is a collision, found without any search.
count-turn = Turn { $turn }: robots counted, { $robots }; robots lost, { $lost }. Only a cell whose count is exactly 1 keeps its robot.
count-done = The same rule works for two robots on a cell, for three, and for eight.
chase-caught = You and a robot are on one cell. That ends the game before anything can explode: { $answer }.
chase-over = The moves are used up, so the answer is this board. Robots left: { $robots }.

spell-start = The trigger may lie anywhere on the snake, turned any way. So describe a shape as someone walking it would, with no coordinates.
spell-length = Walk a segment, and write down its length: { $token }.
spell-turn = At a corner, write down the walker’s own turn, left or right: { $token }.
spell-rest = The rest of the shape is spelled in the same way, which makes { $tokens } tokens in all.
ask-turn = Your prediction: if the trigger is rotated by a quarter, which of its tokens change?
choice-lengths = The lengths
choice-turns = The turns
choice-no-tokens = None
spell-turned = Rotated by { $degrees }° and spelled again, it gives the same tokens. One search therefore covers all four rotations.
spell-snake = The snake is spelled in the same way. Finding a shape has become finding a word in a text.
spell-ends = The trigger’s two tips are not corners, so the snake may run on past them. Its end lengths need only fit: the snake’s must be at least as long.
spell-inner = Every inner segment runs from corner to corner, so the inner tokens, { $tokens } of them, must be exactly equal. They are the word P to search for.
over-wasted = The plain search compares from the trigger’s start. Here { $agreed } agree and the next does not, so it slides by one and forgets all that it saw.
over-at-once = The very first token differs, so the trigger slides by one.
over-match = All inner tokens agree and both ends fit: a match. Then it slides by one, and compares the same tokens all over again.
over-misfit = All inner tokens agree, but an end segment of the snake is too short.
over-ran-out = The tokens agree, but the snake ends before the trigger does.
over-reversed = The trigger walked from its other end is searched in the same way. Comparisons added: { $work }.
slide-start = Here { $agreed } tokens agreed before the search had to stop. Starting over slides by one, and reads them all again. You can do better.
ask-slide = Slide the trigger to the right, and stop at the first place where every framed pair of tokens is equal.
slide-done = After a slide of { $shift }, the tokens that still overlap, { $keeps } of them, agree. No shorter slide could be a match, and the search need not read them again.
slide-named = You kept { $keeps } of { $agreed }: the longest prefix that is also a suffix. That depends on the trigger alone, so it can be put in a table beforehand: fail[{ $agreed }] = { $keeps }.
slide-left = Slide back{ KEY("←") }
slide-right = Slide on{ KEY("→") }
slide-stop = Stop here
slide-too-near = ✗ Slide on
slide-too-far = ✗ Slide back
slide-by = Tokens slid
lesson-choices = The choices are: { $choices }.
table-start = KMP builds that table by sliding the trigger along itself. For each length it notes the longest prefix (blue) that is also a suffix (gold), short of the whole. One token has none: 0.
table-grows = The next token, { $token }, equals the prefix’s next, { $wanted }. Prefix and suffix both grow, and the entry is { $k }.
table-zero = { $token } is not the first token, { $wanted }, so no prefix ends here. The entry is { $k }.
table-falls-back = { $token } is not { $wanted }, so this prefix cannot grow. The table so far gives the next shorter one to try: length { $k }.
table-done = The failure table is complete. When k tokens have agreed, fail[k] of them will still agree after the least possible shift.
table-reversed = The reversed trigger gets a failure table of its own, built in the same way.
search-equal = The snake has { $token }, and the trigger wants { $wanted }: one more agrees. The search never steps back along the snake.
search-unequal = { $token } is not { $wanted }, and nothing had agreed, so the search moves on.
search-mismatch = A mismatch: the snake has { $token } where the trigger wants { $wanted }. But what agreed so far is known, and need not be read again.
search-match = All inner tokens agree. Only now are the two ends measured, and both fit: a match.
search-misfit = All inner tokens agree, but one end needs { $needs } where the snake has only { $has }. It does not count.
ask-shift = Your prediction: { $agreed } { $agreed ->
    [one] token agrees
   *[other] tokens agree
}. What is the least shift after which those that still overlap agree?
choice-tokens = By { $tokens }
search-shift = Of the { $agreed } that agreed, the first { $keeps } (blue) equal the last { $keeps } (gold). Shifting by { $shift } lays the one on the other, with nothing compared again.
search-shift-all = Of the { $agreed } that agreed, no prefix is also a suffix. The table says { $keeps }, so the trigger shifts by all { $shift }.
prefix = prefix
suffix = suffix
reverse-spelled = The snake may also run through the trigger from its other end. Walked that way, the order of the tokens is reversed, and L and R change places.
reverse-same = Here it spells exactly the same, ends included. A second pass would count each placement twice, so it is skipped.
reverse-differs = Here the spellings differ, so a second pass, with its own P, ends and table, finds other placements. Were they equal, ends included, it would count each twice, and must be skipped.
search-total = The search is over, and the answer is { $found }.
lane-slow = Slow
lane-fast = Fast

