
## Fold, Find and the daily boards

fold = Fold
find = Find
steer = Steer
draw = Draw
puzzle-won = Solved!
puzzle-lost = Too many missed
linked-game-title = Someone else’s game
way-east = → Right
way-north = ↑ Up
way-west = ← Left
way-south = ↓ Down

heading-legs-to-lay = TO LAY
heading-taken-back = TAKEN BACK
fold-summary = { $laid } of { $legs } legs
fold-legs-to-come = Legs to come: { $lengths }
fold-stars = Three stars: take no turn back.
fold-goal = The tiles are the lengths of the snake’s legs. Lay them all: click a side of the head, or use the arrows.
fold-goal-touch = The tiles are the lengths of the snake’s legs. Tap a side of the head to lay the next one.
fold-next-across = The next leg is { $length } long, and goes left or right.
fold-next-upright = The next leg is { $length } long, and goes up or down.
fold-stuck = The next leg is { $length } long, and fits neither way. Undo a turn{ KEY("Ctrl+Z") }.
fold-crashed = The snake has crashed. Undo the turn{ KEY("Ctrl+Z") }.
fold-solved = The whole snake fits.
fold-hint-leg = Think of the marked leg of { $length }. After the wrong turn here, it finds no room. Ask again for the move.
fold-hint-lost = From here, the marked leg of { $length } can never find room. Ask again to see how far to go back.
fold-hint-move = The way to go is { $way }.
fold-hint-take-back = Undo { $turns ->
    [one] the last turn, and go the other way.
   *[other] { $turns } turns, and go the other way there.
}
fold-taken-back = { $turns ->
    [0] No turn was taken back.
    [one] 1 turn was taken back.
   *[other] { $turns } turns were taken back.
}
fold-alive-at = alive at { $second } s
fold-dead-at = crash at { $second } s
help-goal-fold = Choose each turn so that every leg fits on the board, and the snake never meets itself. There is exactly one way. You get three stars if you take no turn back, and two if you take back up to four. The rules are those of a judge problem:
help-keys-fold =
    Arrows, WASD | lay the next leg that way
    Click | lay it on that side of the head
    { -ctrl }+Z, Backspace | take a turn back, or undo a restart
    R | restart
    T | hint: first the idea, then the move
    I | the input, and both answers
    F3 | steer a snake in real time
    Enter | next level
    V | watch the replay

heading-found = FOUND
heading-wrong = WRONG
heading-missed = MISSED
find-summary = { $found } found
find-final-summary = { $found } of { $all } found
find-stars = Three stars: miss none, with no wrong try.
find-rotate = Rotate
find-lay = Lay it here
find-finish = That is all
find-skip = Skip
find-goal = Move the stencil until all of it lies on the snake, then click or press Enter. A right click rotates it.
find-goal-touch = Drag the purple stencil until all of it lies on the snake. Then tap “Lay it here”.
find-go-on = Look for another place. When you think that none is left, choose “That is all”.
find-fits = It fits. Look for another place, or choose “That is all”.
find-again = You have found this place already.
find-again-turned = You have found this place already. Turned half round, this stencil looks the same, so the place counts once.
find-mirrored = The snake has the mirror image here. A stencil can be rotated, but never flipped over.
find-inner-length = An inner length differs: the snake has { $has } here, and the stencil needs exactly { $needs }.
find-short-end = An end is too short: the snake has { $has } here, and the stencil needs at least { $needs }.
find-other-shape = The red part of the stencil has no snake under it.
find-off-snake = Most of the stencil is off the snake, so this try does not count.
find-tag-mirrored = mirror image
find-tag-missed = missed
find-hint-stretch = The stencil fits somewhere on the yellow stretch. Ask again for the place.
find-hint-place = The stencil fits on the yellow place, turned as it is now.
find-hint-none = No place is left. Choose “That is all”.
find-sweeping = The overlay checks the snake. Of the places so far, you found { $found } and missed { $missed }.
find-swept = { $missed ->
    [0] The stencil fits in { $all } places, and you found them all.
   *[other] The stencil fits in { $all } places, and you missed { $missed }.
}
find-faults = { $missed } missed · { $wrong } wrong { $wrong ->
    [one] try
   *[other] tries
}
help-goal-find = Lay the stencil on every place where all of it lies on the snake, and then say that you have them all. With no miss you get three stars, or two after one or two wrong tries. Otherwise you get one star if you found more than you missed. The rules are those of a judge problem:
help-keys-find =
    Pointer, arrows, WASD | move the stencil
    Space, right click | rotate it
    Click, Enter | lay it
    C | that is all of them
    { -ctrl }+Z, Backspace | lift the last stencil
    R | restart
    T | hint: first the stretch, then the place
    I | the input, and both answers
    F3 | draw a snake and a trigger
    V | watch the replay

daily-puzzle-idea = One board for everyone. Monday’s is the easiest, and Sunday’s the hardest.
daily-not-yet = This link leads to the daily board of { $date }. That day has not begun anywhere yet.
daily-line-streak = streak { $days }
effort-none = No restart, undo or hint
effort-restarts = { $count } { $count ->
    [one] restart
   *[other] restarts
}
effort-undos = { $count } { $count ->
    [one] undo
   *[other] undos
}
effort-hints = { $count } { $count ->
    [one] hint
   *[other] hints
}
weekdays = Mo Tu We Th Fr Sa Su
hint-earlier-month = The month before
hint-later-month = The next month
