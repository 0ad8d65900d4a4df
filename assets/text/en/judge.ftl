## Judging

judged-ac = No failure found
judged-wa = Wrong answer
judged-tle = Time limit exceeded
judged-mle = Memory limit exceeded
judged-ole = Output limit exceeded
judged-re = Runtime error
judged-ce = Compile error

stage-building = Building…
stage-known = Bundled cases
stage-directed = Edge cases
stage-random = Random cases
stage-largest = The largest cases
stage-shrinking = Shrinking the failure
stage-diagnosing = Looking for a known mistake
stage-timing = Timing growing inputs
judge-progress = { $stage } · { $runs } { $runs ->
    [one] run
   *[other] runs
}

no-verdict-extension = cannot tell the language of { $name }. Kraj builds { $known }. For Swift or any other, build it yourself and run “kraj judge PROBLEM -- ./my-program”
no-verdict-tool = { $tool } was not found. Install { $install }, or run your program with “kraj judge PROBLEM -- COMMAND”
no-verdict-no-cases = { $name } holds no X.in and no input.txt
no-verdict-start = cannot start { $name }: { $cause }
no-verdict-compiler = no verdict: the compiler here refuses what the judge’s GCC may build ({ $words }). Fix that or write it another way, or judge it with Kraj on Linux
no-verdict-order = no verdict: on line { $line }, the order in which a call’s arguments are worked out matters. The judge’s GCC goes from the right, and Clang here from the left. Put them into variables first
no-verdict-cancelled = judging was cancelled
remark-skipped = skipped { $name }: { $reason }
remark-disagrees = { $name } gives “{ $given }”, which disagrees with the solver’s “{ $solved }”; the solver’s answer is used

limits = limits { $time }, { $memory } MB
limits-eased = limits { $time }, { $memory } MB, with this runtime’s allowance
tried = Tried { $total } { $total ->
    [one] case
   *[other] cases
}: { $known } known, { $directed } directed, { $random } random, { $largest } large.
worst-usage = Finished runs took at most { $time } and { $memory } MB.
worst-time = Finished runs took at most { $time }.
slow-here = The answer is right, but even alone it took { $time }, which is past the limit. That is under twice the limit, so a faster judge may pass it.
ended-endless = It was stopped after { $time }. The case is tiny, so this looks like an endless loop.
no-proof = These tests found nothing wrong, but they do not prove that the program is right.

ended-code = It exited with status { $code }, where 0 is expected.
ended-exception = It stopped with “{ $words }”.
ended-signal = It died of { $signal }. The likely cause is { $cause }.
ended-output = It was stopped for printing far more than the answer.
ended-stopped = It was stopped after { $time }, holding { $memory } MB.
cause-memory = an index out of range, a null pointer, or recursion without end
cause-abort = a failed assertion, an uncaught exception, or an allocation too large
cause-division = a division by zero
cause-undefined = a function that ends without returning its value
cause-outside = something outside the program

label-input = input
label-expected = expected
label-actual = your output
label-stderr = standard error
more-lines = … and { $more } more { $more ->
    [one] line
   *[other] lines
}
no-output = (nothing)
board-excerpt = Of each board, rows { $rows } and columns { $columns } are shown. A ~ stands for the others.
shrinking-cut-short = Shrinking ran out of time, so a smaller case may fail too.
saved-failure = Saved with its answer. Replay it with:

and = {" and "}
or = {" or "}
diagnosis = Your program answers as if it had the mistake “{ $name }” ({ $flag }). { $story }
in-common = Wrong on { $wrong } of { $total } { $total ->
    [one] case
   *[other] cases
}; in each, { $facts }.

fact-Survives = the player survives
fact-Caught = the player is caught
fact-WalksIntoRobot = the player walks into a robot
fact-FatalStay = the fatal move is a 5
fact-MovesLeft = the catch comes before the last move
fact-LastMove = the catch comes on the last move
fact-Explosion = robots explode
fact-PileOfThree = three robots meet on one cell
fact-OneRow = the board has one row
fact-OneColumn = the board has one column
fact-NotSquare = the board is not square
fact-FullSize = the board is 100 cells long
fact-Wall = the snake dies at the wall
fact-Body = the snake hits its own body
fact-HeadOn = it ends in a head-on hit
fact-RunsOverLeg = the last leg would run over a whole earlier one
fact-StartCell = the head hits the start cell
fact-SeveralAhead = several legs lie in the way
fact-moving = the head is moving { $way }
fact-FinalLeg = the death comes after the last turn
fact-TurnsLeft = the snake dies before its last turn
fact-TurnsIntoWall = the last turn faces the wall from the edge
fact-DiesAtTurn = the death comes in the very second of a turn
fact-NoTurns = there are no turns
fact-LongTime = a time has two digits or more
fact-Past32Bits = the answer needs more than 31 bits
fact-NoMatch = the answer is 0
fact-ForwardMatch = the trigger matches forward
fact-ReversedMatch = the reversed trigger matches
fact-Overlap = two matches overlap
fact-AtStart = a match starts on the snake’s first segment
fact-AtEnd = a match ends on the snake’s last segment
fact-NearMiss = the inner tokens match somewhere but an end does not fit
fact-SpareEnd = an end fits with room to spare
fact-ExactEnd = an end fits exactly
fact-Symmetric = the trigger equals its reverse
fact-CornerTrigger = the trigger has only three points
fact-LongerTrigger = the trigger is longer than the snake
fact-LongSegments = a segment is so long that its square overflows 32 bits

driver-robots = the number of robots
driver-cells = the board’s area
driver-distance = the distance travelled
driver-turns = the number of turns
driver-board-side = the board’s side
driver-snake-points = the snake’s points
driver-trigger-points = the trigger’s points
driver-lengths = the segments’ lengths
growth = The { $what } grows with { $growing }, not with { $flat }.
growth-all = The { $what } grows with { $growing }.

## Judge mode

mode-judge = Judge
heading-program = YOUR PROGRAM
heading-no-compiler = NO COMPILER HERE?
pick-source = Choose a source file…
run-judge = Judge
judge-welcome = Find the input that breaks your program
judge-intro = Open, drop or paste your solution to the { $problem } problem. Kraj runs it on hundreds of valid inputs. If one fails, Kraj shrinks it, draws it, and tells what should have happened.
judge-languages = C, C++, Rust, Python, Java, JavaScript, Go, Kotlin, C# and Ruby. The program runs with your rights, in no sandbox.
open-in-replay = Open in Replay
title-counterexample = Counterexample ({ $verdict })
paste-how = Run your program elsewhere on the loaded case, “{ $case }”, and paste what it prints.
paste-output = Paste the output
output-too-long = The clipboard holds far more than any answer.
paste-here = Your program’s output
copy-case = Copy the case
output-right = That is the right answer.
output-wrong = That is wrong, and no known mistake gives it.
output-explained = That is wrong. These mistakes give exactly that:
plot-limit = limit
ghost-program = Your program
help-keys-judge =
    { -ctrl }+O | choose a source file, or drop it
    F5, Enter | judge it
    { -ctrl }+V | paste a program, or its output
    { -ctrl }+Z | bring back the program that was replaced
    P | read the problem
    W | read the method
    T | step through the first counterexample, or stop
    ← → | while stepping, one line; ten with Shift
    Home, End | while stepping, the first or the last line
    Esc | cancel
    V | open the first counterexample in Replay
stage-checking = Looking for faults in the program
unplayable = the statement rules out a case with no moves, or with one that leaves the board
ended-memory = It asked for more memory at once than there is.
label-compiler = the compiler says
label-nearby = right after one change
label-both = answer
case-fits = On this case it answers as if it had { $names }, but that does not explain all its wrong answers.
wrong-on = Wrong on { $wrong } of { $total } { $total ->
    [one] case
   *[other] cases
}.
cost-time = time
cost-memory = memory
mono-is-old = Mono knows C# only up to version 7. Install the .NET SDK for anything newer.
retried-passes = The last counterexample now passes.
retried-fails = The last counterexample still fails.
judge-this = Judge it{ KEY("F5") }
source-open = Open
source-paste = Paste
source-hint = Paste or type your program here
source-watched = Judged on each save
source-edited = Edited, not saved
source-pasted = Not saved in a file
source-language = The program’s language
source-undo = Undo
source-undo-hint = Bring back the program that this one replaced{ KEY("Ctrl+Z") }
source-not-run = Not run yet
report-earlier = This report is of the program before your change.
judge-again = Judge the new text{ KEY("F5") }
language-on-desktop = { $name } (desktop only)
looks-like-language = The language is set to { $set }, but the program looks like { $name }.
judge-as-language = Judge it as { $name }
source-too-long = It is too long to show here.
wrong-here = wrong here
many-lines = { $count } lines
copy-input = Copy the input
search-longer = Search longer
verdict-not-yours = Your program fails here
same-answer = The final answers are equal, but this earlier checkpoint differs.
whole-statement = The whole problem…
legend-death = ● The snake dies here, at second { $second }
legend-your-death = ✗ Where it is at your answer, { $second }
legend-answer = Right: { $answer }
legend-your-answer = Yours: { $answer }
legend-your-cells = Red frames: where your output differs
no-verdict-mono = no verdict: Mono refuses the program ({ $words }), but it knows C# only up to version 7. Fix that error, or install the .NET SDK for a newer C#
second = { $second } s
