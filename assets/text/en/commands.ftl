## The command line

cli-note = note
cli-error = error
cli-read-as = { $readAs }; --problem NAME reads it as another
cli-clash = { $first } and { $second } rewrite the same rule, so they cannot be on together
cli-no-shape = { $problem } has no shape “{ $shape }”; it has { $shapes }
cli-solve-instead = { $refusal }; “kraj solve” still gives the answer
cli-seconds = expected seconds, from 0.01 to 86400
label-live = live
label-solver = solver
cli-name-problem = to judge a source file in the window, name its problem with --problem
cli-size = expected WIDTHxHEIGHT, each from 200 to 4096
cli-picture-kind = name the output OUT.png for one step, or OUT.gif for several
cli-no-such-step = this replay’s steps run from 0 to { $last }
cli-steps-reversed = --from may not come after --to
cli-agree = agree: the live simulation and the solver are equal at every checkpoint
cli-differ = differ at step { $step }. { $difference }
cli-no-gui = this build has no window and draws no pictures. Build with the default features for them.
cli-no-display = there is no display to open a window on. Start Kraj from a desktop session, or over “ssh -X”.
cli-no-adapter = no graphics adapter was found. Install your graphics driver, or a software one (on Debian and Ubuntu: libvulkan1 and mesa-vulkan-drivers).
cli-without-window = These commands need no display and no graphics adapter: kraj solve, compare, validate, gen and judge.
cli-window-stdin = the window cannot read standard input; name a file, or paste the case into the window
cli-window-stopped = the window stopped with an error: { $cause }
cli-similar-command = “{ $word }” is neither a file nor a command. Did you mean “kraj { $command }”?
cli-pace = a pace is a number from 0.1 to 20, such as 2 for twice as fast
cli-lesson-mistakes = a lesson teaches the right rules, so it takes no --mistake
cli-lesson-too-large = { $reason } For the lesson’s own case, give no file and --problem { $problem }

