## The command line

cli-note = note: { $text }
cli-error = error: { $text }
cli-read-as = { $readAs }; --problem NAME reads it as another
cli-clash = { $first } and { $second } rewrite the same rule, so they cannot be on together
cli-no-shape = { $problem } has no shape “{ $shape }”; it has { $shapes }
cli-solve-instead = { $refusal }; “kraj solve” still gives the answer
cli-seconds = expected seconds, from 0.01 to 86400
label-live = live
label-solver = solver
cli-name-problem = to judge a source file in the window, name its problem with --problem
cli-agree = agree: the live simulation and the solver are equal at every checkpoint
cli-differ = differ at step { $step }. { $difference }
cli-no-gui = this build has no window. Build with the default features for it.
cli-no-display = there is no display to open a window on. Start Kraj from a desktop session, or over “ssh -X”.
cli-no-adapter = no graphics adapter was found. Install your graphics driver, or a software one (on Debian and Ubuntu: mesa-vulkan-drivers).
cli-without-window = These commands need no display and no graphics adapter: kraj solve, compare, validate, gen and judge.
cli-window-stdin = the window cannot read standard input; name a file, or paste the case into the window

