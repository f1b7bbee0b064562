## 도움말

option-trace = 틀린 미로, --on으로 지정한 미로 또는 문제의 예제에서 풀이의 실행을 한 줄씩 기록합니다

## 기록

watch-cannot-trace = C++는 검사만 하고 실행 과정은 추적하지 않습니다. Python, Java, JavaScript는 한 줄씩 따라가 볼 수 있습니다.
watch-cannot-trace-command = 명령은 검사만 하고 실행 과정은 추적하지 않습니다. Python, Java, JavaScript 파일은 한 줄씩 따라가 볼 수 있습니다.
watch-too-large = {$size} 미로는 너무 커서 추적할 수 없습니다. 최대 {$limit}칸까지 가능합니다.
watch-failed = 풀이를 추적하지 못했습니다: {$cause}

## 찾은 것

watch-axes-row-column = (행, 열), {$first}부터
watch-axes-x-y = (x, y), {$first}부터
watch-queue = 큐
watch-stack = 스택
watch-priority-queue = 우선순위 큐
watch-call-stack = 호출 스택
watch-summary = {$size} 미로에서 추적했습니다. {$steps}줄을 실행했고 {$reached}칸에 도달했습니다.
watch-cut = 기록은 여기서 중단했고, 프로그램은 그 뒤로도 계속 실행되었습니다.
watch-frontier = 탐색할 칸: {$name} ({$kind})
watch-grid = 방문 배열: {$name}
watch-cells = 좌표 표기: {$axes}
watch-nothing-found = 큐, 스택, 방문 배열을 찾지 못했습니다.
watch-order = 각 칸에 처음 도달한 순서:

## 잘못된 곳. 칸은 어디서나 1부터 센 (행, 열)입니다.

watch-number = {$number}
watch-either = {$one} 또는 {$other}
watch-fault-mark = {$line}번 줄에서 {$cell} 칸에 기록한 값은 {$value}인데, 올바른 값은 {$right}입니다.
watch-fault-item = {$line}번 줄에서 {$cell} 칸에 도달할 때의 거리는 {$value}인데, 올바른 거리는 {$right}입니다.
watch-fault-wall = {$line}번 줄에서 벽인 {$cell} 칸을 방문 처리합니다.
watch-fault-unreachable = {$line}번 줄에서 갈 수 없는 {$cell} 칸을 방문 처리합니다.
watch-fault-jump = {$line}번 줄에서 {$cell} 칸에 도달하지만, 앞서 도달한 어느 칸에서도 한 번에 갈 수 없는 칸입니다.
watch-fault-shared-rows = {$line}번 줄에서 {$first} 칸과 {$other} 칸이 한꺼번에 방문 처리됩니다. 두 행이 같은 리스트이기 때문입니다.
watch-fault-again = {$line}번 줄에서 {$cell} 칸을 큐에 다시 넣습니다. 기록을 중단할 때까지 이 칸은 {$times}번 큐에 들어갑니다.
watch-fault-missed = 최단 경로에 있는 {$cell} 칸에 끝내 도달하지 못하고 탐색이 끝납니다.
watch-fault-not-again = 출구로 가는 최단 경로에 있는 {$cell} 칸을 레버를 당긴 뒤에는 다시 방문하지 않습니다.
watch-fault-answer = 탐색은 출구 {$cell}까지 가지만, 낸 답은 {$answer}이고 정답은 {$right}입니다.
watch-fault-no-way = {$cell} 칸으로 가는 길이 없는데, 낸 답은 {$answer}이고 정답은 {$right}입니다.
watch-fault-move = {$cell} 칸에서 하는 {$number}번째 이동이 {$made}인데, 올바른 이동은 {$right}입니다.
watch-fault-error = {$cell} 칸을 탐색하던 중 {$line}번 줄에서 에러가 납니다.
