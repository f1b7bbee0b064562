## The screen of a solution

solution = Check your code
menu-about-solution = Watch it search
solution-invite = Paste your solution, or drop its file here
solution-about = Find the smallest maze that breaks your Python, Java, JavaScript or C++, just as you would submit it. All but C++ can then be watched there line by line.
solution-lines = Lines { $first } to { $last } of { $all }
solution-which-problem = Which problem does it solve?
solution-tell-from-code = Tell it from the code
solution-no-problem = The code alone does not tell.
solution-guessed = The problem above is a guess from the code. Change it if it is the wrong one.
solution-ready = Ready to run
solution-checking = Checking…
solution-what-runs = Run tries it on hundreds of mazes, and shows the smallest one that it gets wrong.
solution-trust = Run only code that you trust
solution-rights = The code runs on this computer with your own rights, as if you had started it yourself.
solution-not-run = It could not be run
solution-got = Your answer
solution-expected = The right answer
solution-not-traced = { $language } is checked, but cannot be watched line by line.
solution-input-copied = The input is copied.
solution-maze-kept = Once the code has been run, press E to watch it on this maze.
button-paste-code = Paste code
button-browse-folder = A class's folder…
button-test-cases = Play its test cases
button-change-problem = Change
button-choose-problem = Choose the problem
button-run = Run
button-run-again = Run again
button-watch-code = Watch it run
button-in-classroom = See it in the classroom
button-watch-own = Watch on your { $size } maze
button-copy-input = Copy the input
help-solution-checking = Run tries your solution on many mazes, and cuts a failing one down to the smallest. Edit the file, and press R to try again.
help-solution-watching = Python, Java and JavaScript can be watched line by line, with your queue and your grid on the board. It pauses at the first wrong cell.
help-solution-class = Drop a folder to mark every solution in it, and save the marks for a spreadsheet.
help-key-paste-solution = Paste a solution, or a maze to watch it on
help-key-browse-solution = Choose a file, or a folder
help-key-run = Reread the file and check it
help-key-watch = Watch it on the failing maze, or on your own
help-key-problem = Choose the problem
help-key-copy-input = Copy the failing input
help-key-scroll-code = Scroll the code

## Watching it in the classroom

watching-title = { $name } on problem { $problem }
watching-yours = Your code
watching-right = The right search
watching-layer = { $grid }, layer { $layer }
watching-frontier = { $name } ({ $kind ->
        [queue] used as a queue
        [stack] used as a stack
        [priority] a priority queue
        [calls] its calls
       *[other] waiting
    })
watching-nothing-found = No grid or queue of cells is shown: follow the lines and variables.
watching-playing = The lit line runs next.
watching-line = Line { $line } runs next.
watching-compare = It is the framed cell, which your code calls { $cell }.
watching-cut = The recording stops after { $steps } steps, and your code had not finished.
watching-error = The error: { $error }
watching-answer-right = Your code answers { $answer }, which is right on this maze.
watching-answer-wrong = Your code answers { $answer }, but the right answer is { $right }.
watching-no-answer = Your code gives no answer. The right answer is { $right }.
watching-stand-in = The searches below are the classroom's own, and not your code.
watching-pick-grid = The grid that marks visits or distances
watching-pick-frontier = The queue or stack
watching-pick-axes = How the code writes a cell
watching-none = None
button-pick-variables = Choose variables
button-board-change = Change on the board
button-first-wrong = First wrong cell
help-key-pick-variables = Choose the grid and the queue to show

## A class's folder

marks-found = { $all } { $all ->
        [1] solution
       *[other] solutions
    }
marks-problem = Problem { $number }
marks-passed = { $passed } of { $all } passed
marks-page = Page { $page } of { $pages }
marks-open-one = Choose a solution to see its failing maze and watch it run.
button-mark-all = Run them all
button-save-csv = Save as CSV
