## Mistakes: a name, then the error and its cure

mistake-explode-on-arrival = Explode on arrival
mistake-explode-on-arrival-story = Robots move one by one on a single grid, so one blows up another that was about to leave. Move them all into a fresh grid first, and look for crowds afterwards.
mistake-explode-in-pairs = Explode in pairs
mistake-explode-in-pairs-story = A second arrival clears the cell, so a third finds it empty and survives. Count the arrivals on each cell, and clear every cell with two or more.
mistake-explode-before-catch = Explode before the catch
mistake-explode-before-catch-story = Robots that reach the player together destroy each other, and the player lives. Check for a catch before anything explodes.
mistake-one-digit-time = One-digit time
mistake-one-digit-time-story = The line is read by character position, so “14 L” becomes one second and a right turn. Split the line into words, and parse the whole number.
mistake-no-final-leg = No final leg
mistake-no-final-leg-story = Counting stops at the last turn, but the snake goes on until it hits something. Add one more leg, longer than the board is wide.
mistake-start-not-body = Start is not body
mistake-start-not-body-story = The cell (0, 0) is never recorded, so the head passes through the tail. Put the start cell into the body before the first move.
mistake-crossings-only = Crossings only
mistake-crossings-only-story = Only legs at a right angle are checked, so a hit along the same row or column is missed. Check parallel legs for overlap too.
mistake-first-hit-found = First hit found
mistake-first-hit-found-story = The loop stops at the oldest leg in the way, though a newer one may be nearer. Check every leg, and take the least distance.
mistake-time-32-bit = 32-bit time
mistake-time-32-bit-story = The seconds are summed in a 32-bit integer, which wraps past 2,147,483,647. Use a 64-bit type such as long long.
mistake-joined-key = Joined key
mistake-joined-key-story = A cell’s key is x’s digits followed by y’s, so (1, 11) and (11, 1) count as one cell. Use a pair as the key, or put a separator between them.
mistake-forward-only = Forward only
mistake-forward-only-story = The trigger can lie along the snake from either end, but only one is searched. Search again with the tokens reversed and the turns swapped.
mistake-exact-ends = Exact ends
mistake-exact-ends-story = The end segments are compared for equality, though they need only fit. Match the inner tokens, then check each end with ≥.
mistake-symmetric-twice = Symmetric twice
mistake-symmetric-twice-story = A trigger that equals its own reverse is searched twice, so each placement counts double. Skip the second pass when the two spellings are equal.
mistake-reverse-keeps-turns = Reverse keeps turns
mistake-reverse-keeps-turns-story = Reversing the tokens without swapping L and R searches for the mirror image. A left turn, walked backward, is a right turn.
mistake-no-overlap = No overlap
mistake-no-overlap-story = KMP restarts from nothing after a match, and misses placements that overlap it. Continue from the failure table’s last entry.

