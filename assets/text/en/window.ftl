## The window

mode-replay = Replay
mode-play = Play
tab-problem = Problem { $number } ({ $key })

heading-case = CASE
heading-input = INPUT
heading-live = LIVE
heading-solver = SOLVER
heading-mistake = MISTAKE
heading-events = EVENTS
heading-collision-cost = COST OF FINDING COLLISIONS
heading-crawl-cost = COST OF FINDING THE HIT
heading-keys = KEYS HERE
heading-anywhere = KEYS ANYWHERE

title-typed = Your own input
title-pasted = Pasted input
title-played = Made in Play
title-drawing = Drawing
title-generated = { $shape }, seed { $seed }

open = Open
paste = Paste
generate = Generate
save = Save
copy = Copy
close = Close
quit = Quit
dismiss = Dismiss
seed = Seed
revert = Back to the loaded case
adopt = Load it as { $problem }
copied = Copied.
saved = Saved as { $input } and { $answer }.
drop-here = Drop the file to open it
text-size = Text size: { $percent }%
text-size-capped = { $percent }%; { $shown }% fits this window
clipboard-empty = The clipboard holds no text.

export = Export
export-png = This step as a PNG…
export-gif = These steps as a GIF…
export-steps = Steps
export-note = The picture has its caption, and any mistake that is on.
exported = Exported as { $name }.

checking-limits = Checking the judge’s limits…
input-not-opened = The new input cannot be read, so the case stays as it is. On line { $line }: { $fault }.
error-place = Line { $line }, column { $column }
no-replay = Only the solver has an answer. There is no replay: { $refusal }.
no-events = None so far.
no-mistake = None (correct rules)
show-exposing-case = The mistake makes no difference here. Show a case where it does.
show-runnable-case = This case cannot be replayed. Show one where the mistake makes a difference.

verdict-so-far = Agree so far
verdict-agree = Agree
verdict-differ = Differ
verdict-go-to-first = Differ: go to first

hint-help = Rules, keys and settings{ KEY("F1") }
hint-teaching = Hide the answer, future events and the input{ KEY("T") }
hint-start = To the start{ KEY("Home") }
hint-back = One step back{ KEY("←") }
hint-play = Play or pause{ KEY("Space") }
hint-forward = One step on{ KEY("→") }
hint-end = To the end{ KEY("End") }
hint-go-to = Type a step’s number, then Enter{ KEY("G") }
hint-speed = Speed{ KEY("− and +") }
hint-fit = Fit everything{ KEY("F") }
hint-follow = Follow the action{ KEY("C") }
hint-compress = Compress the axes{ KEY("X") }
hint-from-here = Play from here{ KEY("P") }

ask-overwrite = { $name } already exists. Overwrite it?
cannot-save-draft = This input cannot be saved as it is. Fix it first, or copy its text.
cannot-save-nothing = There is no case here to save.
ask-quit = { $losses } Quit anyway?


## Help. In a table of keys, a bar parts the keys from what they do.

help-rules-arduino = You (I) move one cell in any direction, or stay. Then every robot (R) takes the step that ends nearest you. You lose if you and a robot meet, and the answer is “kraj X” for move X. Only after that does every cell with two or more robots explode. If you survive all your moves, the answer is the final board.
help-rules-snake = The snake starts at (0, 0), facing right, on a board from −L to L. It grows one cell a second, and its tail never moves. Each line “t d” means: go t seconds, then turn left or right. After the last turn it goes straight on. The answer is the second at which the head leaves the board or enters the body.
help-rules-pattern = Count the ways to lay the trigger on the snake, moved and rotated but never mirrored. Placements may overlap. Spelled as length, turn, length, …, the trigger’s inner tokens must match exactly, and its two end lengths need only fit. The trigger walked from its other end counts too, unless it spells the same.
help-keys-replay =
    Space | play or pause
    ← → | one step
    Shift+← → | ten steps
    { -ctrl }+← → | previous or next event
    Home, End | the start, the end
    G | go to a step by its number
    − + | slower, faster
    D | the first difference
    C | follow the action
    T | hide the answer, for teaching
help-keys-replay-arduino = P | play from here
help-keys-replay-snake = X | compress the axes
help-keys-replay-pattern = Click | pick the matches on a segment, one by one
help-keys-arduino =
    1–9 | move, on the numpad or the digit row
    QWE ASD ZXC | the same nine moves
    YKU HL BJN | the eight steps, as in vi
    Arrows, click | step that way
    Space | stay
    Shift+move, pointer | see the move first
    { -ctrl }+Z, Backspace | undo, even a restart
    Home | after a hint, back to where you could still win
    R | restart
    T | hint: first the idea, then the move
    G | guard on or off
    I | the input, and both answers
    F3 | draw a board of your own
    Enter | next level, or retry
    V | watch the replay
help-keys-snake =
    Arrows, WASD | steer; so do numpad 2, 4, 6 and 8
    Space | pause or go on
    R | restart
    { -ctrl }+Z | undo a restart
    I | the input, and both answers
    F3 | back to Fold
    Enter | next stage, or retry
    V | watch the replay
help-keys-draw =
    Click | draw
    Arrows, WASD | move the cursor
    Enter | draw at the cursor
    Space | the other tool
    { -ctrl }+Z, Backspace | undo
    P | play this level
    V | watch the replay
    F3 | back to the game
help-keys-anywhere =
    { -ctrl }+O | open a case, or drop its file
    { -ctrl }+V | paste a case or a link; in Judge, a program or its output
    { -ctrl }+S | save as NAME.in and NAME.out
    {"[ ]"} | the problem before, or the next
    F9 | copy a link to what is shown
    F2, F3, F4, F6 | Replay, Play, Judge, Learn
    Wheel, PgUp PgDn | zoom the board, or scroll a page
    Drag, { -alt }+arrows | pan the board
    F | fit everything
    M | sound on or off
    Tab, Enter | reach and press any button
    Esc | leave a field or a dialog
    F1 | this page
help-keys-desktop =
    { -ctrl }+1 2 3 | arduino, snake, pattern
    { -ctrl }+− + | smaller or larger text
    { -ctrl }+Q | quit
help-keys-note = Game keys go by their place on the keyboard, whatever the input language or NumLock. Shortcuts with { -ctrl } go by their letter.

## The file dialog

dialog-cancel = Cancel
dialog-overwrite = Overwrite
no-file-dialog = No file dialog could be opened. On Linux it needs the package zenity, or a desktop portal.
ask-overwrite-pair = { $input } and { $answer } already exist. Overwrite both?
ask-quit-export = An export is not finished, and would leave no file.
cancel-export = Cancel the export
clipboard-silent = Nothing was pasted: the program that holds the clipboard does not answer.
clipboard-failed = The clipboard cannot be used: { $cause }
mistakes-need-a-case = { $names } could not be switched on, because the input is not a valid case.
mistakes-not-for-programs = { $names } is not on: a mistake changes a replay, and this is a program to judge.
own-fault = An error in Kraj itself stopped what it was doing: { $cause }
tagline = Trick mad robots, fold a snake, and check your own solution: three judge problems, as a game.
title-continue = Continue: { $work }
title-play = Play: { $level }
title-replay = Replay a case
title-judge = Check my program
any-key = any key
hint-mute = Sound on or off{ KEY("M") }
calm = Calm effects
hint-calm = No shake, flashes or bloom
volume = Volume
help-goal-arduino = To win, leave no robot on the board. Par is the fewest moves that do it: it earns three stars, and up to two moves more earn two. The rules are those of a judge problem:
help-goal-snake = Each time that your body forms the trigger, turned any way but never mirrored, you score. Its inner lengths must be exact, and its two ends at least as long. The rules are those of a judge problem:
export-pace = Pace
export-light = Light theme
export-counters = Counters
hint-fold-case = Fold the input away
hint-unfold-case = Show the case and its input
clip-chase = A chase
clip-crowd = Two thousand robots
clip-snake = From one cell to 10^8
clip-pattern = The stencil’s sweep
clip-mistake = A broken rule
clip-chase-line = Robots chase you. Lead them into each other, and they explode.
clip-crowd-line = Two thousand robots: each is an entity, and the same systems move them all.
clip-snake-line = A snake grows from one cell to a hundred million, a whole leg at a time.
clip-pattern-line = A stencil sweeps a long snake, and finds every place where it fits.
clip-mistake-line = Break one rule, and a separate solver catches it.

## Names that only a screen reader says
copy-named = Copy: { $name }
timeline = Timeline
go-to-step = Go to step
choose-problem = Problem
choose-mode = Mode
choose-example = Example
text-smaller = Smaller text
text-larger = Larger text
export-first-step = First step
export-last-step = Last step
way-deadly = { $way }, deadly

## What is stored, and how it travels

not-kept = Your progress and work will not be kept: { $reason }.
stored-set-aside = A file with your progress or work is damaged, or comes from a newer Kraj. It was set aside as { $name }.
ask-quit-unsaved = Some of your work could not be stored. “Take my progress”, in the help, saves it in a file.
case-not-kept = “{ $name }” is too large for the browser’s storage. Open the file again to go on with it.
went-to-recent = What was here before is in Recent, in the top bar.
recent = Recent
recent-about = The last { $items } things that something else has replaced. Choose one to bring it back.
recent-empty = Nothing has been replaced yet.
recent-kind-case = Case
recent-kind-lesson-case = Lesson’s case
recent-kind-program = Program
recent-kind-output = Output
recent-kind-drawing = Drawing
recent-kind-game = Game
recent-lines = { $lines ->
    [one] 1 line
   *[other] { $lines } lines
}
age-now = just now
age-minutes = { $count } min ago
age-hours = { $count } h ago
age-days = { $count ->
    [one] 1 day ago
   *[other] { $count } days ago
}
age-long = long ago
take-progress = Take my progress
progress-holds = Levels won: { $levels }. Daily boards solved: { $dailies }. Streak: { $streak }.
heading-progress-out = To another device
progress-link = Share a link with my records
progress-link-about = The link and its QR code hold your stars, your places and your streak.
progress-link-copied = The link is copied. Open it on the other device, or paste it into Kraj there.
progress-no-link = Your records are too many for a link, so take the file.
progress-code = The link as a QR code
progress-no-code = The link is too long for a QR code.
progress-file = Save a file with everything
progress-file-about = The file also holds your settings, games, drawings, cases and programs.
progress-saved = Saved { $name }. Open it in Kraj on the other device.
heading-progress-in = From another device
progress-paste = Paste a link
progress-open = Open a file
progress-damaged = { $name } is not a whole progress file of Kraj. It cannot be read from line { $line }, column { $column }.
progress-newer = { $name } comes from a newer Kraj. Update Kraj to open it.
ask-merge-link = This link holds a player’s records. { $holds } Add them to yours? Where both have a record, the better one stays.
ask-merge-file = This file holds a player’s records, settings and work. { $holds } Games to go on with: { $games }. Cases, programs and drawings: { $documents }. Add them to yours? The better record stays, and whatever is replaced goes to Recent.
merge = Add them
merged = The progress has been added.
erase-everything = Erase everything on this device
ask-erase = Erase all records, settings, games, drawings, cases and programs that Kraj keeps on this device? { $holds } This cannot be undone. Files that you have saved yourself stay.
erase = Erase
erased = Everything on this device has been erased.
