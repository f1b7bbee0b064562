## 도움말

option-on = 이 미로 하나로만 실행합니다
option-csv = 채점 결과를 스프레드시트용 파일로도 저장합니다

## 도구가 없을 때

install-tool = {$missing} {$how} 설치한 뒤에는 터미널을 새로 열거나 미로 탈출을 다시 시작하세요
missing-java = 실행할 수 있는 javac가 없습니다. JDK가 필요합니다.
missing-python = 실행할 수 있는 Python 3가 없습니다.
missing-cpp = 실행할 수 있는 g++나 clang++가 없습니다.
missing-javascript = 실행할 수 있는 Node.js가 없습니다.
install-java-windows = adoptium.net에서 받거나 "winget install EclipseAdoptium.Temurin.21.JDK" 명령으로 설치하세요.
install-java-macos = adoptium.net에서 받거나 "brew install --cask temurin" 명령으로 설치하세요.
install-java-linux = 배포판의 패키지를 설치하세요. 데비안과 우분투에서는 "sudo apt install default-jdk"입니다.
install-python-windows = python.org에서 받거나 "winget install Python.Python.3.12" 명령으로 설치하세요. Windows에 처음부터 들어 있는 python은 Microsoft Store를 열 뿐입니다.
install-python-macos = python.org에서 받거나 "xcode-select --install" 명령으로 설치하세요.
install-python-linux = 배포판의 패키지를 설치하세요. 데비안과 우분투에서는 "sudo apt install python3"입니다.
install-cpp-windows = winlibs.com에서 MinGW-w64를 받아 bin 폴더를 PATH에 추가하거나 "winget install BrechtSanders.WinLibs.POSIX.UCRT" 명령으로 설치하세요.
install-cpp-macos = "xcode-select --install" 명령으로 설치하세요.
install-cpp-linux = 배포판의 패키지를 설치하세요. 데비안과 우분투에서는 "sudo apt install g++"입니다.
install-javascript-windows = nodejs.org에서 받거나 "winget install OpenJS.NodeJS.LTS" 명령으로 설치하세요.
install-javascript-macos = nodejs.org에서 받거나 "brew install node" 명령으로 설치하세요.
install-javascript-linux = 배포판의 패키지를 설치하세요. 데비안과 우분투에서는 "sudo apt install nodejs"입니다.

## 풀이 실행

progress-checking = 채점하는 중… {$percent}%
solution-not-text = 텍스트 파일이 아닙니다. 코드를 일반 텍스트로 저장하세요
solution-not-loaded = 컴파일 에러가 났거나 파일을 불러오지 못해, 미로는 하나도 실행하지 않았습니다.
load-endless = 함수 밖의 코드가 {$seconds}초가 지나도 끝나지 않았습니다.
load-flood = 함수 밖의 코드가 끝없이 출력합니다.
advice-reads-input = 함수가 표준 입력을 읽고 있는데, 채점기는 표준 입력으로 아무것도 주지 않습니다. 미로는 함수의 매개변수로 받으세요.
advice-prints-answer = 함수가 답을 반환하지 않고 출력합니다. 채점기는 반환(return)한 값만 봅니다.
advice-out-of-bounds = 인덱스가 배열의 범위를 벗어났습니다. 채점기에서는 운 좋게 넘어갈 수도 있습니다. 행과 열이 격자 안에 있는지 먼저 확인하세요.

## 풀이가 담긴 폴더

folder-empty = {$path}: .java, .py, .cpp, .js 파일이 하나도 없습니다
folder-too-large = {$path}: 한도(풀이 {$solutions}개, 전체 파일 {$entries}개)를 넘습니다. 안에 있는 폴더를 하나씩 검사하세요
folder-one-solution = {$option} 옵션은 폴더가 아니라 풀이 하나에만 쓸 수 있습니다
folder-csv-is-code = --csv가 {$path}의 코드를 덮어쓰게 됩니다. .csv로 끝나는 이름을 지정하세요
folder-marking = 풀이 {$all}개 중 {$done}개 채점
folder-summary = {$all}개 중 {$passed}개가 통과했습니다.
mark-passed = 통과
mark-wrong = 오답
mark-slow = 시간 초과
mark-crashed = 런타임 에러
mark-not-loaded = 컴파일·불러오기 에러
mark-unchecked = 채점 못 함
mark-answers = {$size} 미로에서 기댓값 {$expected}, 결괏값 {$got}.
mark-column-file = 파일
mark-column-problem = 문제
mark-column-verdict = 결과
mark-column-passed = 통과한 케이스
mark-column-milliseconds = 최대 시간(ms)
mark-column-remark = 비고
