## Help

option-on = Run it on this maze alone
option-csv = Also write the marks to this file, for a spreadsheet

## Missing tools

install-tool = {$missing} {$how} Then open a new terminal, or start Maze Escape again
missing-java = found no javac that works, so a JDK is needed.
missing-python = found no Python 3 that works.
missing-cpp = found no g++ or clang++ that works.
missing-javascript = found no Node.js that works.
install-java-windows = Install one from adoptium.net, or run "winget install EclipseAdoptium.Temurin.21.JDK".
install-java-macos = Install one from adoptium.net, or run "brew install --cask temurin".
install-java-linux = Install your distribution's: on Debian and Ubuntu, run "sudo apt install default-jdk".
install-python-windows = Install it from python.org, or run "winget install Python.Python.3.12". The python that comes with Windows only opens the Microsoft Store.
install-python-macos = Install it from python.org, or run "xcode-select --install".
install-python-linux = Install your distribution's: on Debian and Ubuntu, run "sudo apt install python3".
install-cpp-windows = Install MinGW-w64 from winlibs.com and add its bin folder to the PATH, or run "winget install BrechtSanders.WinLibs.POSIX.UCRT".
install-cpp-macos = Run "xcode-select --install".
install-cpp-linux = Install your distribution's: on Debian and Ubuntu, run "sudo apt install g++".
install-javascript-windows = Install it from nodejs.org, or run "winget install OpenJS.NodeJS.LTS".
install-javascript-macos = Install it from nodejs.org, or run "brew install node".
install-javascript-linux = Install your distribution's: on Debian and Ubuntu, run "sudo apt install nodejs".

## Running a solution

progress-checking = Checking… {$percent}%
solution-not-text = this is not a text file. Save the code as plain text
solution-not-loaded = The solution does not compile or load, so no maze was tried.
load-endless = The code outside the function had not finished after {$seconds} seconds.
load-flood = The code outside the function prints without end.
advice-reads-input = The function reads standard input, where the judge gives it nothing. Take the maze from the function's parameters.
advice-prints-answer = The function prints its answer instead of returning it. The judge looks only at what is returned.
advice-out-of-bounds = An index is out of bounds, which the judge may miss by luck. Test that the row and the column are inside the grid before you use them.

## A folder of solutions

folder-empty = {$path} holds no .java, .py, .cpp or .js file
folder-too-large = {$path} is past the limit of {$solutions} solutions or {$entries} files in all. Check the folders inside it one at a time
folder-one-solution = {$option} takes one solution, not a folder
folder-csv-is-code = --csv would overwrite the code in {$path}. Give it a name that ends in .csv
folder-marking = Solutions marked: {$done} of {$all}
folder-summary = {$passed} of {$all} passed.
mark-passed = passed
mark-wrong = wrong
mark-slow = slow
mark-crashed = crashed
mark-not-loaded = does not compile or load
mark-unchecked = not checked
mark-answers = Expected {$expected}, got {$got}, on a maze of {$size}.
mark-column-file = file
mark-column-problem = problem
mark-column-verdict = verdict
mark-column-passed = cases passed
mark-column-milliseconds = slowest (ms)
mark-column-remark = remark
