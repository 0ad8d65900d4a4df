## Links, phones and the browser
share = Share
hint-share = Copy a link to just what you see{ KEY("F9") }
shared = The link is copied. It opens just what you see, in a browser or pasted into Kraj.
shared-fragment = The link is copied. It is no web address: your friend pastes it into Kraj, and it opens there.
cannot-share = There is no valid case here to share yet.
ask-share-file = This case is too large for a link. Save it as a file to pass on instead?
title-linked = From a link
link-damaged = This link is damaged or cut short, so nothing was opened. Ask for the whole link.
link-version = This link was made by a newer Kraj, and this one cannot read it.
link-too-large = This link unpacks to more than { $limit } KiB. Kraj never makes such a link, so it was not opened.
link-unknown = This link is whole, but this Kraj does not know { $what }, so nothing was opened. A newer Kraj may have made it.
unknown-word = “{ $name }”
unknown-mistake = the mistake “{ $name }”
unknown-level = level { $number }
unknown-day = day { $day }
unknown-move = the move “{ $name }”
link-mistakes-clash = This link switches on “{ $name }” beside a mistake that rules it out, so nothing was opened.
link-bad-case = The case in this link cannot be read, so nothing was opened. On line { $line }: { $fault }.
link-past-limit = The case in this link is too large for a browser: { $fault }. Paste the link into Kraj on the desktop, whose limits are higher.
started-again = Kraj stopped after a fault, and has started again where you were.
retry-fetch = Retry
io-storage-full = the browser’s storage is full
io-no-downloads = this app’s browser takes no downloads
more = More
sheet-case = Case
sheet-compare = Live and Solver
sheet-levels = Levels
sheet-tools = Tools
sheet-program = Your program
tap-again = tap again
help-touch =
    Tap | against the robots, preview a move; tap again to make it
    Swipe | turn the snake, or move the stencil
    Pinch, drag | zoom and pan the board
    Bottom row | open or close a panel
source-in-browser = Stays in this browser
judge-languages-browser = Python, JavaScript, C and C++ run in this page. For other languages, paste an output below, or use Kraj on the desktop.
judged-in-browser = Judged in your browser, as WebAssembly: time and memory are only a guide, and the stack is shallower.
built-by-clang = Clang and the judge’s GCC differ a little in what they build. Here a bad index is seen in arrays and containers, but not behind a pointer.
stage-fetching = Fetching the language’s runtime, once: { $percent }%
unsupported = no verdict: { $reason }. Paste your program’s output below, or judge it with Kraj on the desktop
unsupported-language = a browser runs only Python, JavaScript, C and C++
unsupported-library = the program uses { $name }, which the browser lacks
unsupported-exception = the program throws an exception that it may catch, and the browser’s C++ cannot catch one
unsupported-runtime = no verdict: the language’s runtime could not be fetched or has stopped ({ $cause }). Check the connection
unsupported-depth = the program recurses deeper, or spreads a longer array into a call, than the browser allows
unsupported-width = the program fails here, but the browser’s 32-bit sizes may be the cause
unsupported-slow = the program is a little past the time limit, but the browser’s runtime is slower than the judge’s
unsupported-build = the browser’s compiler cannot finish this program, most likely because its global arrays are very large
incomplete = Incomplete
incomplete-cases = Cases that it gets right: { $total }. Others could not be judged here.
unsupported-unknown = the browser’s runtime fails in a way that may not be the program’s fault ({ $words })
unjudged = Cases that could not be judged here: { $cases }. On them, { $reason }. Kraj on the desktop can judge them.
ended-late = It was stopped after { $time }.
sheet-code = Pseudocode
