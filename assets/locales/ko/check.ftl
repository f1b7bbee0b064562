## 도움말

about-check = 프로그래머스나 백준 풀이를 실행해 보고, 틀리는 가장 작은 미로를 찾아 보여 줍니다
examples-check =
    예:
      maze-escape check Solution.java
      maze-escape check solution.py --problem 159993 --open
      maze-escape check solution.py --on maze.txt
      maze-escape check homework --problem 2178 --csv marks.csv
      maze-escape check --problem 1844 -- ruby solution.rb

    코드는 직접 실행할 때와 똑같이 사용자의 권한으로 실행됩니다. 격리된 환경이 아니므로 믿을 수 있는 코드만 검사하세요.

    COMMAND는 케이스마다 인자를 담은 JSON 배열 한 줄을 받고, 답을 JSON 한 줄로 출력해야 합니다. 백준 문제라면 제출하는 프로그램을 그대로 써도 됩니다.
option-solution = .java, .py, .cpp, .js 풀이 파일, 또는 그런 파일이 담긴 폴더
option-problem = 문제 번호 (코드만으로 알 수 없을 때)
option-open = 틀린 미로를 교실에서 열고, 의심되는 실수를 올바른 탐색과 나란히 보여 줍니다
option-program = 그 밖의 언어: JSON을 한 줄씩 주고받는 프로그램

## 첫 케이스 전에

check-needs-problem = COMMAND를 쓰려면 --problem으로 문제 번호를 지정해야 합니다
check-unknown-language = {$path}: 확장자가 .java, .py, .cpp, .js가 아닙니다. 다른 언어는 이렇게 검사하세요: check --problem N -- COMMAND
    .window = {$path}: 확장자가 .java, .py, .cpp, .js가 아닙니다
check-no-signature = 프로그래머스 1844, 159993, 150365, 169199번(solution 함수)이나 백준 2178, 2206, 1194, 4485, 1261번(표준 입력을 읽는 프로그램)의 풀이로 보이지 않습니다. 이 중 하나라면 --problem으로 문제 번호를 지정하세요
    .window = 검사할 수 있는 문제의 풀이로 보이지 않습니다. 풀이가 맞다면 문제를 고르세요
check-guessed = 참고: {$problem}번 문제의 풀이로 보입니다. 아니라면 --problem으로 문제 번호를 지정하세요.
check-cannot-start = {$program} 프로그램을 실행할 수 없습니다: {$cause}
check-compiler-hung = 컴파일이 {$seconds}초 안에 끝나지 않았습니다
check-protocol = 참고: 명령은 JSON 한 줄을 읽고, 답을 JSON 한 줄로(문자열은 큰따옴표로 감싸서) 출력한 뒤 출력 버퍼를 비워야 합니다.
check-compiling = 컴파일 중
check-running = {$problem}번 문제 검사 중

## 케이스

case-whole = {$kind} ({$size})
case-shrunk = {$size} 크기로 줄인 케이스 (원래는 {$kind})
case-example = 공식 예제 {$number}번
case-random = 무작위 케이스
case-given = 지정한 미로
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
edge-smallest = 가장 작은 미로
edge-single-cell = 한 칸짜리 미로
edge-saved-dig = 벽을 나중에 부숴야 하는 미로
edge-dig-shortens = 벽을 부수면 지름길이 되는 미로
edge-key-on-the-way = 문으로 가는 길에 열쇠가 있는 미로
edge-same-key-twice = 같은 열쇠가 두 개 있는 미로
edge-door-without-key = 맞는 열쇠가 없는 문
edge-every-key = 열쇠 여섯 개가 모두 필요한 미로
edge-several-exits = 출구가 여러 개인 미로
edge-all-free = 비용이 모두 0인 미로
edge-all-dearest = 비용이 모두 9인 미로
edge-several-mazes = 테스트 케이스가 여러 개인 입력
edge-one-slide = 한 번 미끄러지면 닿는 목표
edge-slide-past-goal = 목표를 지나쳐 미끄러지는 경우
shape-open = 벽이 없는 격자
shape-walled-off-exit = 출구만 벽으로 막힌 격자
shape-snake = 길고 구불구불한 외길
shape-pillars = 기둥이 늘어선 격자
shape-scattered = 벽이 흩어져 있는 격자
shape-solid = 벽으로 가득 찬 격자
shape-equal-costs = 비용이 모두 9인 격자
shape-random-costs = 비용이 무작위인 격자
shape-long-walk = k가 칸 수만큼 큰 경우
shape-wrong-parity = k가 크고 홀짝이 맞지 않는 경우

## 결과

check-passed = 케이스 {$cases}개를 모두 통과했습니다. 가장 오래 걸린 케이스는 {$time}입니다.
check-right = 이 미로에서는 정답입니다. 걸린 시간은 {$time}입니다.
check-wrong = 오답입니다: {$case}
check-slow = 시간 초과입니다: {$case}
check-flood = 출력이 너무 많아 중단했습니다: {$case}
check-crashed = 런타임 에러입니다: {$case}
check-ended = 프로그램이 답을 내지 않고 끝났습니다 ({$status}).
check-route = 벽(#)을 피해 S에서 E로 가는 올바른 경로(*): {$route}
check-marked-route = *로 표시한 칸을 지나는 올바른 경로: {$route}
check-last-route = 입력의 마지막 미로에서 *로 표시한 칸을 지나는 올바른 경로: {$route}
check-no-moves = 시작 칸이 곧 도착 칸입니다.
check-expected = 기댓값: {$answer}
check-got = 결괏값: {$answer}
check-first-difference = {$letter}번째 글자부터 다릅니다.
check-input = 그대로 붙여 넣을 수 있는 입력:
check-long-input = 입력이 너무 길어 생략합니다. --json을 붙이면 전체를 출력합니다.
check-growth = 크기에 따른 실행 시간 ({$shape}):
check-cells = {$cells}칸
check-milliseconds = {$time}ms
check-no-answer = 답하지 못함
check-steep = 주의: 실행 시간이 칸 수보다 훨씬 빠르게 늘어나므로 효율성 테스트에서 실패할 수 있습니다. 같은 칸을 여러 번 방문하거나 리스트를 매번 처음부터 뒤지고 있지 않은지 확인하세요.
check-steep-in-time = 참고: 제한 시간 안에는 끝나지만, 실행 시간이 칸 수보다 훨씬 빠르게 늘어납니다. 같은 칸을 여러 번 방문하거나 리스트를 매번 처음부터 뒤지고 있지 않은지 확인하세요.
check-unsteady = 주의: 틀렸던 케이스가 새 프로세스에서는 통과했습니다. 이전 호출의 값이 남아 있거나 결과가 실행할 때마다 달라집니다.
check-likely-cause = 의심되는 원인: {$advice}
headline-passed = 케이스 {$cases}개 모두 통과
headline-right = 이 미로에서는 정답
headline-wrong = 오답
headline-slow = 시간 초과
headline-flood = 출력 초과
headline-crashed = 런타임 에러
time-programmers = 프로그래머스의 제한 시간은 보통 케이스당 {$seconds}초이고, 이 문제에는 효율성 테스트가 없습니다.
time-efficiency = 프로그래머스의 제한 시간은 보통 케이스당 {$seconds}초입니다. 이 문제의 효율성 테스트는 제한이 더 짧고, 그 값은 공개되어 있지 않습니다.
time-baekjoon = 백준의 제한 시간은 C++ 기준 {$seconds}초이고, 느린 언어는 최대 {$slow}초입니다. 채점 서버는 이 컴퓨터보다 빠르거나 느릴 수 있습니다.
time-no-extra = 이 문제의 백준 제한 시간은 언어별 추가 시간 없이 {$seconds}초입니다. 채점 서버는 이 컴퓨터보다 빠르거나 느릴 수 있습니다.
time-small-case = 이렇게 작은 케이스는 최대 {$seconds}초까지만 기다립니다. 이 제한은 이 프로그램이 정한 것으로, 채점기의 제한이 아닙니다.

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
advice-shared-rows = 탐색이 시작한 행을 벗어나지 못합니다. [[False] * m] * n처럼 방문 배열의 모든 행이 같은 리스트일 때(shared-rows) 이렇게 됩니다. [[False] * m for _ in range(n)]처럼 행마다 새로 만드세요.
advice-one-layer = 모든 상태가 방문 배열 하나를 같이 씁니다(one-layer). 같은 칸이라도 가진 열쇠나 벽을 부쉈는지 여부가 다르면 다른 상태이므로, 방문 배열을 3차원으로 만드세요.
advice-late-mark = 큐에서 꺼낼 때 방문 표시를 합니다(late-mark). 큐에 넣을 때 표시하세요.
advice-bfs-on-costs = 보통의 너비 우선 탐색처럼 칸에 처음 도착한 경로를 그대로 씁니다. 이동 횟수는 가장 적지만 비용이 가장 적다는 보장은 없습니다. 다익스트라 알고리즘을 쓰거나, 비용이 0과 1뿐이면 덱을 쓰세요.
advice-start-cost = 시작 칸의 비용을 빠뜨렸습니다(count-moves). 0이 아니라 시작 칸의 비용에서 시작하세요.
advice-free-exit = 도착 칸의 비용을 빠뜨렸습니다(free-exit). 칸에 들어갈 때 그 칸의 비용을 더하세요.
advice-no-lever = 레버를 거치지 않고 바로 출구로 갑니다(no-lever). 레버에 먼저 들러야 합니다.
advice-no-dig = 벽을 전혀 부수지 않습니다(no-dig). 벽은 한 개까지 부술 수 있습니다.
advice-many-digs = 벽을 몇 개든 부숩니다(many-digs). 벽을 이미 부쉈는지를 큐의 원소마다 저장하세요.
advice-open-doors = 열쇠 없이도 문을 지나갑니다(open-doors). 문과 가진 열쇠를 비교하는 조건을 확인하세요.
advice-shut-doors = 어떤 문도 열지 못합니다(shut-doors). 열쇠를 제대로 집는지, a와 A가 같은 비트에 대응하는지 확인하세요.
advice-one-exit = 출구를 하나만 사용합니다(one-exit). 출구는 여러 개일 수 있고, 어느 출구에 도착해도 끝납니다.
advice-goal-stops = 목표를 지나치기만 해도 도착으로 칩니다(goal-stops). 장애물이나 가장자리에 막혀 목표 칸에 멈춰야 합니다.
advice-no-slide = 로봇이 한 칸씩 움직입니다(no-slide). 장애물이나 가장자리에 닿을 때까지 미끄러지는 것이 한 번의 이동입니다.
advice-slow = 되풀이되는 일이 있는지 확인하세요. 같은 칸이 큐에 여러 번 들어가거나, 매번 리스트를 뒤지거나 복사하거나, 칸마다 탐색을 새로 하는 경우가 흔합니다.
advice-endless = 오래 걸릴 케이스가 아닙니다. 방문 표시를 빠뜨리는 등의 이유로 끝나지 않는 반복문이 있는지 확인하세요.
advice-flood = 끝나지 않는 반복문 안에서 출력하고 있지 않은지 확인하고, 디버깅용 출력은 지우세요.
advice-stack = 재귀가 너무 깊습니다. 종료 조건이 맞다면 큐나 스택을 쓰는 반복문으로 바꾸세요. Python에서는 sys.setrecursionlimit으로 한도를 늘릴 수 있습니다.
advice-memory = 메모리가 부족합니다. 큐나 리스트에 끝없이 값을 넣고 있지 않은지 확인하세요.

## 관찰한 사실

seen-here = 이 케이스에서는 {$fault}.
seen-count = 비교한 미로 {$cases}개 중 {$failed}개에서 틀립니다.
seen-every-failure = 틀릴 때는 언제나 {$fault}.
seen-always = 길이 있는 미로에서는 항상 {$fault}.
seen-constant = 비교한 미로 {$cases}개에서 답이 모두 같습니다: {$answer}
seen-never = 길이 없을 때조차 {$answer} 값을 한 번도 내지 않습니다.
seen-never-but = {$answer} 값을 한 번도 내지 않습니다. 길이 없을 때 내는 답: {$instead}
seen-only-when = 검사한 미로 중에서는 {$condition}에만 틀립니다.
seen-only-large = 작은 미로 {$cases}개는 모두 맞힙니다. 크기 때문이라면 배열이 너무 작거나, 오버플로가 나거나, 무한대로 쓴 값이 너무 작지 않은지 확인하세요.
seen-left-over = 이 입력의 미로를 하나씩 주면 모두 맞히지만, 함께 주면 틀립니다. 테스트 케이스마다 초기화할 값과 케이스 번호를 확인하세요.
seen-other-problem = 다른 문제의 공식 예제를 모두 맞힙니다: {$problem}. 그 문제의 풀이라면 {$number}번을 선택하세요(--problem {$number}).
    .window = 다른 문제의 공식 예제를 모두 맞힙니다: {$problem}. 그 문제의 풀이라면 {$number}번을 선택하세요.
fault-no-answer = 답을 내지 못합니다
fault-returns-nothing = 함수가 아무 값도 반환하지 않습니다
fault-prints-nothing = 프로그램이 아무것도 출력하지 않습니다
fault-prints-more = 출력의 첫 줄은 맞지만, 그 뒤에 다른 출력이 더 있습니다
fault-badly-printed = 마지막에 출력한 수는 맞지만, 그 앞의 출력이 문제의 형식과 다릅니다
fault-unreadable = 출력이 문제의 형식과 다릅니다
fault-number-as-text = 수가 아니라 문자열을 반환합니다
fault-not-a-number = 답이 정수가 아닙니다
fault-not-text = 답이 문자열이 아닙니다
fault-too-small-by = 답이 {$by}만큼 작습니다
fault-too-small = 답이 정답보다 작습니다
fault-too-large-by = 답이 {$by}만큼 큽니다
fault-too-large = 답이 정답보다 큽니다
fault-missed-route = 길이 있는데도 {$answer} 값을 냅니다
fault-false-route = 길이 없는데도 {$answer} 값을 내지 않습니다
fault-not-moves = 답에 d, l, r, u가 아닌 글자가 있습니다
fault-wrong-length = 경로의 길이가 k가 아닙니다
fault-misses-exit = 경로가 격자를 벗어나거나 출구에서 끝나지 않습니다
fault-not-first = k번 만에 출구에 닿기는 하지만, 사전 순으로 가장 빠른 경로가 아닙니다
when-later-maze = 입력에서 두 번째 이후의 미로일 때
when-no-way-out = 길이 없을 때
when-single-cell = 미로가 한 칸뿐일 때
when-single-line = 미로가 한 행이나 한 열뿐일 때
when-not-square = 행과 열의 수가 다를 때
when-taller = 행이 열보다 많을 때
when-wider = 열이 행보다 많을 때
when-several-exits = 출구가 여러 개일 때
when-no-move-to-spare = k가 출구까지의 거리와 같을 때
when-moves-to-spare = k가 출구까지의 거리보다 클 때
when-k-too-small = k가 출구까지의 거리보다 작을 때
when-dig = 최단 경로가 벽을 부숴야 할 때
when-door = 최단 경로가 문을 지나야 할 때
when-up = 최단 경로가 위로 가야 할 때
when-left = 최단 경로가 왼쪽으로 가야 할 때
when-down = 최단 경로가 아래로 가야 할 때
when-right = 최단 경로가 오른쪽으로 가야 할 때
when-up-or-left = 최단 경로가 위나 왼쪽으로 가야 할 때
when-top-row = 최단 경로가 맨 윗줄의 칸으로 이동해야 할 때
when-left-column = 최단 경로가 맨 왼쪽 열의 칸으로 이동해야 할 때
when-top-or-left = 최단 경로가 맨 윗줄이나 맨 왼쪽 열의 칸으로 이동해야 할 때
when-bottom-or-right = 최단 경로가 맨 아랫줄이나 맨 오른쪽 열의 칸으로 이동해야 할 때

## 문제와, 그 입력으로 쓸 수 없는 미로

problem-title-1844 = 프로그래머스 1844: 게임 맵 최단거리
problem-title-159993 = 프로그래머스 159993: 미로 탈출
problem-title-150365 = 프로그래머스 150365: 미로 탈출 명령어
problem-title-169199 = 프로그래머스 169199: 리코쳇 로봇
problem-title-2178 = 백준 2178: 미로 탐색
problem-title-2206 = 백준 2206: 벽 부수고 이동하기
problem-title-1194 = 백준 1194: 달이 차오른다, 가자.
problem-title-4485 = 백준 4485: 녹색 옷 입은 애가 젤다지?
problem-title-1261 = 백준 1261: 알고스팟
check-unfit = 이 미로는 "{$problem}" 문제의 입력으로 쓸 수 없습니다. {$reason}
unfit-digs = 이 문제에서는 벽을 {$digs}번 부술 수 없습니다
unfit-levers = 레버가 두 개 이상입니다
unfit-lever = 이 문제에는 레버가 없습니다
unfit-no-lever = 이 문제에는 레버가 있어야 합니다
unfit-k = 이 문제에는 정해진 이동 횟수(k)가 없습니다
unfit-no-k = 이 문제에는 이동 횟수(k)가 있어야 합니다
unfit-no-exit = 출구가 없습니다
unfit-exits = 이 문제의 출구는 하나뿐입니다
unfit-not-square = 이 문제는 행과 열의 수가 같아야 합니다
unfit-corners = 이 문제는 왼쪽 위에서 시작해 오른쪽 아래에서 끝나야 합니다
unfit-same-cell = 시작점, 출구, 레버는 서로 다른 칸에 있어야 합니다
unfit-covered = 시작점과 출구는 빈 칸이어야 하는데 {$cell} 칸은 그렇지 않습니다
unfit-tile = 이 문제에는 {$cell} 칸의 타일을 나타낼 기호가 없습니다
unfit-no-way-out = 이 문제는 항상 길이 있다고 보장하는데, 이 미로에는 길이 없습니다
