## 도움말

about-check = 프로그래머스 풀이를 실행해 보고, 틀리는 가장 작은 미로를 찾아 보여 줍니다
examples-check =
    예:
      maze-escape check Solution.java
      maze-escape check solution.py --problem 159993 --open
      maze-escape check --problem 1844 -- ruby solution.rb

    코드는 직접 실행할 때와 똑같이 사용자의 권한으로 실행됩니다. 격리된 환경이 아니므로 믿을 수 있는 코드만 검사하세요.

    COMMAND는 케이스마다 인자를 담은 JSON 배열 한 줄을 받고, 답을 JSON 한 줄로 출력해야 합니다.
option-solution = 제출할 때와 똑같은 .java, .py, .cpp, .js 파일
option-problem = 문제 번호 (함수의 형태만으로 알 수 없을 때)
option-open = 틀린 미로를 교실에서 열고, 의심되는 실수를 올바른 탐색과 나란히 보여 줍니다
option-program = 그 밖의 언어: JSON을 한 줄씩 주고받는 프로그램

## 첫 케이스 전에

check-needs-problem = COMMAND를 쓰려면 --problem으로 1844, 159993, 150365 중 하나를 지정해야 합니다
check-unknown-language = {$path}: 확장자가 .java, .py, .cpp, .js가 아닙니다. 다른 언어는 이렇게 검사하세요: check --problem N -- COMMAND
check-no-signature = 매개변수가 1개(1844, 159993) 또는 7개(150365)인 solution 함수를 찾지 못했습니다. 함수가 있다면 --problem으로 문제 번호를 지정하세요
check-guessed = 참고: {$problem}번 문제의 풀이로 보입니다. 아니라면 --problem으로 문제 번호를 지정하세요.
check-cannot-start = {$program} 프로그램을 실행할 수 없습니다: {$cause}
check-compiler-hung = 컴파일이 {$seconds}초 안에 끝나지 않았습니다
check-protocol = 참고: 명령은 JSON 한 줄을 읽고, 답을 JSON 한 줄로(문자열은 큰따옴표로 감싸서) 출력한 뒤 출력 버퍼를 비워야 합니다.
install-java = PATH에 javac가 없습니다. Temurin이나 데비안의 default-jdk 같은 JDK를 설치하고 터미널을 새로 여세요
install-python = PATH에 python3가 없습니다. Python 3를 설치하고 터미널을 새로 여세요
install-cpp = PATH에 g++도 clang++도 없습니다. 하나를 설치하고(Windows는 MSYS2, macOS는 Xcode 명령줄 도구, Linux는 g++) 터미널을 새로 여세요
install-javascript = PATH에 node가 없습니다. Node.js를 설치하고 터미널을 새로 여세요
check-compiling = 컴파일 중
check-running = {$problem}번 문제 검사 중

## 케이스

case-whole = {$kind} ({$size})
case-shrunk = {$size} 크기로 줄인 케이스 (원래는 {$kind})
case-example = 공식 예제 {$number}번
case-random = 무작위 케이스
edge-single-row = 한 줄짜리 미로
edge-single-column = 세로 한 줄짜리 미로
edge-not-square = 정사각형이 아닌 미로
edge-doubling-back = 되돌아가는 구간이 있는 경로
edge-exit-on-the-way = 도중에 출구를 지나는 경로
edge-start-on-the-way = 돌아오는 길에 시작점을 지나는 경로
edge-start-cut-off = 시작점이 막힌 미로
edge-lever-cut-off = 레버가 막힌 미로
edge-exit-cut-off = 출구가 막힌 미로
edge-no-move-to-spare = 여유가 전혀 없는 k
edge-wrong-parity = 홀짝이 맞지 않는 k
edge-k-too-small = 너무 작은 k
edge-largest-k = 가장 큰 k
shape-open = 벽이 없는 격자
shape-walled-off-exit = 출구만 벽으로 막힌 격자
shape-snake = 길고 구불구불한 외길
shape-pillars = 기둥이 늘어선 격자
shape-scattered = 벽이 흩어져 있는 격자
shape-long-walk = k가 칸 수만큼 큰 경우
shape-wrong-parity = k가 크고 홀짝이 맞지 않는 경우

## 결과

check-passed = 케이스 {$cases}개를 모두 통과했습니다. 가장 오래 걸린 케이스는 {$time}입니다.
check-wrong = 오답입니다: {$case}
check-slow = 시간 초과입니다. {$seconds}초 안에 답하지 못했습니다: {$case}
check-flood = 출력이 너무 많아 중단했습니다: {$case}
check-crashed = 런타임 에러입니다: {$case}
check-not-compiled = 컴파일 에러입니다.
check-ended = 프로그램이 답을 내지 않고 끝났습니다 ({$status}).
check-route = 벽(#)을 피해 S에서 E로 가는 올바른 경로(*): {$route}
check-expected = 기댓값: {$answer}
check-got = 결괏값: {$answer}
check-first-difference = {$letter}번째 글자부터 다릅니다.
check-input = 그대로 붙여 넣을 수 있는 입력:
check-long-input = 입력이 너무 길어 생략합니다. --json을 붙이면 전체를 출력합니다.
check-growth = 크기에 따른 실행 시간 ({$shape}):
check-cells = {$cells}칸
check-milliseconds = {$time}ms
check-no-answer = 답하지 못함
check-own-limit = 케이스당 {$seconds}초라는 제한은 이 프로그램이 정한 것으로, 채점기의 제한이 아닙니다.
check-steep = 주의: 실행 시간이 칸 수보다 훨씬 빠르게 늘어나므로 효율성 테스트에서 실패할 수 있습니다. 같은 칸을 여러 번 방문하거나 리스트를 매번 처음부터 뒤지고 있지 않은지 확인하세요.
check-unsteady = 주의: 틀렸던 케이스가 새 프로세스에서는 통과했습니다. 이전 호출의 값이 남아 있거나 결과가 실행할 때마다 달라집니다.
check-likely-cause = 의심되는 원인: {$advice}

## 고치는 방법

advice-ties = 한 칸에 이르는 경로마다 그 칸을 다시 방문합니다. < 대신 <=를 썼는지(ties), 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 하는지(late-mark), DFS로 모든 경로를 시도하는지 확인하세요.
advice-shared-visited = 두 번의 탐색이 방문 배열을 같이 씁니다(shared-visited). 레버에서 출구로 갈 때 이미 지나온 칸을 다시 지날 수 있으니 배열을 새로 만드세요.
advice-solid-exit = 잠긴 출구를 벽으로 취급합니다(solid-exit). 레버로 가는 길에 출구 칸을 지나갈 수 있습니다.
advice-early-exit = 레버를 당기기 전에 출구에서 탐색을 끝냅니다(early-exit). 그 전까지 출구는 보통 칸과 같습니다.
advice-unchecked-leg = 실패한 구간의 -1을 길이처럼 더합니다(unchecked-leg). 한 구간이라도 갈 수 없으면 답은 -1입니다.
advice-count-moves = 칸 수가 아니라 이동 횟수를 셉니다(count-moves). 시작 칸도 포함하므로 1부터 세세요.
advice-no-parity = 홀짝 검사가 없습니다(no-parity). k에서 출구까지의 거리를 뺀 값이 홀수이면 바로 "impossible"을 반환하세요.
advice-no-pruning = 가지치기가 없습니다(no-pruning). 남은 횟수로 출구에 닿을 수 없는 이동은 건너뛰고, 첫 답을 찾으면 멈추세요.
advice-wrong-order = 방향을 사전 순으로 시도하지 않습니다(wrong-order). d, l, r, u 순서로 시도하세요.
advice-dfs = 깊이 우선 탐색은 처음 찾은 경로를 반환하므로 최단 경로가 아닐 수 있습니다. 큐를 쓰세요.
advice-endless = 오래 걸릴 케이스가 아닙니다. 방문 표시를 빠뜨리는 등의 이유로 끝나지 않는 반복문이 있는지 확인하세요.
advice-flood = 끝나지 않는 반복문 안에서 출력하고 있지 않은지 확인하고, 디버깅용 출력은 지우세요.
advice-stack = 재귀가 너무 깊습니다. 종료 조건이 맞다면 큐나 스택을 쓰는 반복문으로 바꾸세요. Python에서는 sys.setrecursionlimit으로 한도를 늘릴 수 있습니다.
advice-memory = 메모리가 부족합니다. 큐나 리스트에 끝없이 값을 넣고 있지 않은지 확인하세요.
