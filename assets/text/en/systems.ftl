heading-systems = SYSTEMS
heading-systems-in-order = SYSTEMS, IN THE ORDER THAT THEY RUN
sheet-systems = Systems
hint-systems = These ECS systems drive the entities on the board. Those at work in this step are lit.
systems-at-work = Systems at work: { $names }.
rule-swapped = { $wrong }, in place of { $right }
rule-runs-once = It is a plain function, which runs once before the first step.
rule-is-called = It is a plain function, which is called whenever all inner tokens match.
rule-did-not-run = It did not run in this step.
rule-changed = { $entities ->
    [0] In this step it ran, and changed no entity.
    [one] In this step it changed or spawned one entity, which is lit on the board.
   *[other] In this step it changed or spawned { $entities } entities, which are lit on the board.
}
rule-despawned = { $gone ->
    [one] In this step it despawned one entity. It changed or spawned { $entities }, lit on the board.
   *[other] In this step it despawned { $gone } entities. It changed or spawned { $entities }, lit on the board.
}
rule-click = Click to read its source.
rule-click-to-break = Click to read it, or to break it.
rule-tap = The lit systems are at work in this step. Tap one to see what it does.
rule-source = Read its source
rule-source-and-break = Read its source, or break it
rule-show-effect = Show what it does
break-a-rule = Break a rule:
lines-folded = … { $lines } lines are the same in both …
heading-running-rule = RUNNING
heading-right-rule = RIGHT
heading-wrong-rule = WRONG, AND RUNNING
entity = Entity { $id }
entity-absent = Not there at this step
entity-click = Click to keep this open.
entity-unpin = Close the entity’s card
does-begin-phase = Moves the clock on by one step, and turns the last step’s blasts into scorch marks.
does-move-player = The player makes the turn’s move, and is caught if a robot stands there.
does-aim-robots = Each robot picks the one of its eight steps that ends nearest the player.
does-chase-player = All robots take their steps at once.
does-catch-player = The player is caught if any robot has landed on the player’s cell.
does-tally-cost = Adds up what three ways of finding collisions would cost in this turn.
does-explode-crowded-cells = Wherever two or more robots share a cell, all of them explode.
does-report-phase = Records the step’s events, and the board that is compared with the solver’s.
does-chase-one-by-one = Robots move one by one, and one that steps onto another destroys both.
does-explode-in-pairs = Robots explode two at a time, so of three on a cell one survives.
does-catch-only-alone = Robots that reach the player together destroy each other, and the player lives.
does-read-turn = Reads a turn’s whole time, and its side.
does-start-body = The start cell is the first cell of the body.
does-crawl = The head moves on along its leg, and that leg grows.
does-turn-at-corner = At the end of a leg the head turns, and a new leg is spawned.
does-plan-leg = A new leg is to last until the next turn, and the final leg has no end of its own.
does-cast-against-wall = Finds where the new leg would leave the board.
does-choose-legs = Every older leg is to be checked.
does-cast-against-legs = Finds each older leg that lies in the new leg’s way, across it or along it.
does-pick-nearest-hit = Of all that lies ahead, the head will hit the nearest.
does-report-ending = Records the second in which the snake dies, which is the answer.
does-read-first-digit = Reads only the first digit of a turn’s time.
does-start-body-late = The body begins one cell late, so the start cell is harmless.
does-stop-at-last-turn = The count stops at the last turn, although the snake goes on.
does-cast-against-edge = The head dies in the last cell inside the board.
does-choose-none-at-end = After the last turn, no older leg is checked.
does-cast-against-crossings = Only legs at a right angle to the new leg are checked.
does-cast-against-far-ends = A leg straight ahead counts only if the head would reach its far end.
does-cast-against-joined-keys = Cells are remembered by their joined digits, so different cells can look the same.
does-pick-oldest-hit = The head hits the oldest leg in its way, even if another is nearer.
does-report-second-before = Records the second before the snake dies.
does-report-wrapped-ending = Records the time of death as a 32-bit integer.
does-reverse-trigger = Spells the trigger from its other end, which also swaps left and right.
does-decide-second-pass = The reversed trigger is searched too, unless it has the same tokens.
does-compare-tokens = Compares one token of the snake with one of the trigger, and moves the cursor as KMP does.
does-end-fits = An end of the trigger fits if the snake’s segment is at least as long.
does-resume-after-match = After a match, the failure table says how many tokens stay matched.
does-lay-overlay = Moves and rotates the overlay to where the search has the trigger now.
does-select-latest-match = Selects the match that was found last.
does-reverse-keeping-turns = Reverses the trigger’s tokens, but does not swap left and right.
does-never-search-reversed = The reversed trigger is never searched.
does-always-search-reversed = The reversed trigger is searched even if it has the same tokens.
does-end-is-equal = An end of the trigger fits only if the snake’s segment is exactly as long.
does-restart-after-match = After a match, the search starts again with no token matched.
