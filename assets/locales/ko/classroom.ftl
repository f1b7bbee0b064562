## 탐색

algorithm-bfs = 너비 우선 탐색(BFS)
algorithm-dfs = 깊이 우선 탐색(DFS)
algorithm-astar = A* 탐색
algorithm-greedy = 탐욕 탐색
algorithm-bidirectional = 양방향 BFS
algorithm-wall-follower = 벽 따라가기
algorithm-dead-end-fill = 막다른 길 메우기
algorithm-dfs-relax = 재방문 DFS(거리 갱신)
algorithm-backtrack = 백트래킹
algorithm-dijkstra = 다익스트라 알고리즘
algorithm-zero-one-bfs = 0-1 BFS
algorithm-dfs-recursive = 재귀 DFS
promise-shortest = 최단 경로를 보장합니다
promise-none = 최단 경로를 보장하지 않습니다
promise-first = 최단이 아니라 사전 순 첫 경로를 보장합니다
promise-broken = 이 실수가 있으면 정답을 보장하지 못합니다
promise-cheapest = 비용이 가장 적은 최단 경로를 보장합니다
promise-fewest-moves = 이동 횟수만 최소이고, 최소 비용은 보장하지 않습니다
promise-by-reentering = 보통의 DFS와 달리 재방문으로 느리게 최단 경로를 찾습니다
promise-overestimates = h(n)이 과대평가할 수 있어 최단 경로를 보장하지 않습니다
promise-by-luck = 칸의 비용이 어느 쪽에서나 같아서 맞을 뿐입니다
heuristic-zero = h(n) = 0
heuristic-manhattan = 맨해튼 거리
heuristic-euclidean = 유클리드 거리
heuristic-weight = 가중치 ×{ $weight }
heuristic-missed = 최단 경로를 놓쳤습니다. 찾은 답은 { $answer }, 정답은 { $best }입니다.
heuristic-got-away = 이번에는 그래도 정답을 냈습니다.
order-of = { $a }·{ $b }·{ $c }·{ $d }
order-u = 상
order-d = 하
order-l = 좌
order-r = 우

mistake-ties = < 대신 <=
mistake-late-mark = 꺼낼 때 방문 표시
mistake-shared-visited = 방문 배열을 같이 씀
mistake-solid-exit = 잠긴 출구를 벽으로 취급
mistake-early-exit = 잠긴 출구에서 멈춤
mistake-unchecked-leg = -1을 길이로 더함
mistake-count-moves = 칸 수 대신 이동 횟수
mistake-no-parity = 홀짝 검사 없음
mistake-no-pruning = 가지치기 없음
mistake-wrong-order = 사전 순이 아닌 순서
mistake-one-layer = 모든 층에 방문 배열 하나
mistake-mark-on-push = 넣을 때 거리 확정
mistake-stop-on-push = 목표를 넣자마자 멈춤
mistake-shared-rows = 모든 행이 같은 리스트

plan-unknown-algorithm = "{ $name }" 알고리즘은 없습니다. 쓸 수 있는 알고리즘: { $known }
plan-unknown-mistake = "{ $name }" 실수는 없습니다. 쓸 수 있는 실수: { $known }
plan-bad-order = 순서에는 udlr처럼 u, d, l, r이 한 번씩 들어가야 합니다
plan-unknown-heuristic = "{ $name }" 휴리스틱은 없습니다. 쓸 수 있는 휴리스틱: { $known }
plan-bad-weight = 가중치는 1.5처럼 0 이상 100 이하의 수여야 합니다
plan-no-heuristic = { $algorithm } 탐색은 휴리스틱을 쓰지 않습니다. astar와 greedy만 씁니다
plan-no-weight = { $algorithm } 탐색은 가중치를 쓰지 않습니다. astar만 씁니다
plan-needs-k = backtrack에는 이동 횟수 k가 필요합니다. --moves 옵션이나 "moves:" 줄로 지정하세요
    .window = backtrack에는 이동 횟수 k가 필요합니다. "moves:" 줄로 지정하세요
plan-cannot-search = { $algorithm } 탐색이 다룰 수 없는 요소({ $feature })가 있습니다. { $reason }
plan-needs-zero-one = 모든 이동의 비용이 0이나 1이어야 하므로 dijkstra를 쓰세요
plan-needs-plain = 특수 타일이 없고 이동 횟수 k가 정해진 미로에만 쓸 수 있습니다
plan-needs-way-back = 모든 이동을 되돌릴 수 있어야 하는 탐색입니다
plan-ignores-k = k는 backtrack만 사용합니다. 이 탐색은 길이에 상관없이 경로를 찾습니다
plan-needless = 이 미로의 { $algorithm } 탐색에는 { $mistake } 실수를 적용할 수 없습니다
trace-work = 꺼낸 칸: { $expanded }개. 넣은 칸: { $enqueued }개.

## 의사 코드. 한 줄에 한글 24자쯤 들어갑니다.

code-queue-start = 큐 = [출발점]; 거리[출발점] = 0
code-queue-while = 큐가 빌 때까지 반복:
code-queue-take = 칸 = 큐의 맨 앞에서 꺼내기
code-if-goal = 칸이 목표이면 거리를 반환
code-for-next = 이웃마다 ({ $order }):
code-if-shorter = 거리[칸] + 1 < 거리[이웃]이면:
code-if-new = 처음 보는 이웃이면:
code-queue-put = 거리[이웃]을 적고 큐에 넣기
code-fail = -1 반환
code-stack-start = 스택 = [출발점]
code-stack-while = 스택이 빌 때까지 반복:
code-stack-take = 칸 = 스택의 맨 위에서 꺼내기
code-stack-skip = 방문했으면 건너뛰고, 아니면 표시
code-for-unvisited = 미방문 이웃마다 ({ $order }):
code-stack-put = 스택에 넣기
code-astar-take = 칸 = f = g + h가 가장 작은 칸
code-greedy-take = 칸 = 휴리스틱 값 h(n)이 가장 작은 칸
code-dijkstra-take = 칸 = 거리가 가장 작은 칸 꺼내기
code-skip-stale = 낡은 항목이면 건너뛰기
code-if-cheaper = 거리[칸] + 비용 < 거리[이웃]이면:
code-cost-put = 거리[이웃]을 갱신하고 큐에 넣기
code-deque-start = 덱 = [출발점]; 거리[출발점] = 0
code-deque-while = 덱이 빌 때까지 반복:
code-deque-take = 칸 = 덱의 맨 앞에서 꺼내기
code-deque-set = 거리[이웃] 갱신
code-deque-front = 비용이 0이면 맨 앞에 넣기
code-deque-back = 아니면 맨 뒤에 넣기
code-recursive-visit = dfs(칸): 칸에 방문 표시
code-recursive-goal = 칸이 목표이면 참을 반환
code-recursive-call = dfs(이웃)이 참이면 참을 반환
code-recursive-return = 거짓을 반환 (되돌아가기)
code-both-start = 큐 = [출발점, 목표]
code-both-meet = 반대쪽이 다녀간 칸이면 잇기
code-wall-start = 벽을 만날 때까지 직진
code-wall-while = 목표에 닿을 때까지 반복:
code-wall-turn = 오른쪽, 앞, 왼쪽, 뒤 중 열린 곳으로
code-wall-loop = 제자리로 돌아오면 -1 반환
code-wall-done = 이동 횟수 반환
code-fill = 막다른 칸이 없어질 때까지 메우기
code-relax-visit = 방문(칸, d): 거리[칸] = d
code-relax-goal = 칸이 목표이면 돌아가기
code-relax-call = 방문(이웃, d + 1)
code-relax-call-cost = 방문(이웃, d + 비용)
code-return = 돌아가기
code-verbatim = { $code }
code-relax-done = 거리[목표] 반환, 없으면 -1
code-check-distance = 거리 > k이면 impossible
code-check-parity = k - 거리가 홀수이면 impossible
code-back-visit = 방문(칸, 남은 횟수):
code-back-goal = 남은 횟수가 0이고 출구이면 끝
code-back-for = 횟수가 남았으면 { $order } 순서로:
code-back-blocked = 격자 밖이거나 벽이면 건너뛰기
code-back-prune = 거리 > 남은 횟수 - 1이면 버리기
code-back-call = 방문(이웃, 남은 횟수 - 1)
code-back-fail = impossible
code-states = (상태 = 칸 + 층, 층마다 방문 배열)
code-leg-lever = a = 탐색(출발점 → 레버)
code-leg-exit = b = 새로 탐색(레버 → 출구)
code-add-legs = 답 = a + b, 하나라도 -1이면 -1
code-count-cells = 답 = 이동 횟수 + 1 (칸 수)

code-ties = 거리[칸] + 1 <= 거리[이웃]이면:
code-late-take = 칸 = 꺼내기; 이제야 방문 표시
code-late-test = 이웃에 방문 표시가 없으면:
code-shared-visited = b = 같은 배열로 탐색(레버 → 출구)
code-solid-exit = a = 탐색(출발점 → 레버), 출구는 벽
code-early-exit = 출구를 만나면 답 = a
code-unchecked-leg = 답 = a + b
code-count-moves = 답 = 이동 횟수
code-no-parity = (홀짝 검사 없음)
code-no-pruning = (가지치기 없음)
code-ties-cost = 거리[칸] + 비용 <= 거리[이웃]이면:
code-late-put = (거리[칸] + 비용, 이웃)을 넣기
code-mark-on-push = 이웃을 넣은 적이 없으면:
code-stop-on-push = 이웃이 목표이면 거리를 반환
code-one-layer = (모든 층이 방문 배열 하나를 사용)
code-shared-rows = visited = [[False] * m] * n

## 방금 일어난 일과 그 이유

say-ready = 아직 시작 전입니다. Space로 재생하거나 →로 한 단계씩 진행하세요.
say-ready-projected = 아직 탐색을 시작하기 전입니다.
say-answer = 답은 { $answer }입니다.
say-answer-cost = 답은 찾은 경로의 비용인 { $answer }입니다. 이동은 { $moves }번입니다.
say-capped = { $steps }단계까지 답을 내지 못해 중단했습니다.
say-start = { $cell }에서 거리 0으로 탐색을 시작합니다.
say-start-backward = 목표 { $cell }에서도 반대 방향으로 탐색을 시작합니다.
say-start-again = { $cell }에서 새로 탐색하므로 모든 칸을 다시 방문할 수 있습니다.
say-start-shared = { $cell }에서 두 번째 탐색을 시작하지만 예전 방문 표시가 길을 막습니다.
say-put = { $cell } 칸은 처음 보는 칸이라 큐에 넣습니다. 거리는 { $distance }입니다.
say-push = { $cell } 칸은 아직 방문하지 않았으므로 스택 맨 위에 넣습니다.
say-put-late = { $cell } 칸은 이미 큐에 있지만 표시가 없어 또 넣습니다. { $entered }번째입니다.
say-tie = { $distance } <= { $before }이므로 { $cell } 칸에 또 들어갑니다. { $entered }번째입니다.
say-improve = 거리가 줄어들어({ $before } → { $distance }) { $cell } 칸에 다시 들어갑니다.
say-call = { $cell } 칸은 처음 보는 칸이라 들어갑니다. 거리는 { $distance }입니다.
say-take = 가장 오래 기다린 { $cell } 칸을 큐에서 꺼냅니다. 거리는 { $distance }입니다.
say-pop = 가장 나중에 넣은 { $cell } 칸을 스택에서 꺼냅니다.
say-take-astar = f = g + h = { $distance } + { $h } = { $f }, f가 가장 작은 { $cell } 칸을 꺼냅니다.
say-take-greedy = 목표에 가장 가까워 보이는 { $cell } 칸을 꺼냅니다. 휴리스틱 값 h(n)은 { $h }입니다.
say-stale = { $cell } 칸은 나중에 넣은 항목이 대신했으므로 건너뜁니다.
say-stale-visited = { $cell } 칸은 스택에 넣은 뒤에 이미 방문했으므로 건너뜁니다.
say-stale-cost = { $cell } 칸의 거리 { $distance }짜리 항목은 낡은 항목입니다. 이미 거리가 { $before }이므로 건너뜁니다.
say-push-again = { $cell } 칸은 스택에 있지만 아직 방문하지 않았으므로 맨 위에 또 넣습니다.
say-relax = { $from } + { $cost } = { $distance } < ∞이므로 { $cell } 칸의 거리를 갱신하고 큐에 넣습니다.
say-relax-again = { $from } + { $cost } = { $distance } < { $before }이므로 { $cell } 칸의 거리를 갱신하고 큐에 다시 넣습니다.
say-keep = { $from } + { $cost } = { $distance } >= { $before }이므로 { $cell } 칸의 거리는 그대로 둡니다.
say-duplicate = { $cell } 칸은 이미 큐에 있지만(거리 { $before }) 표시가 없어 또 넣습니다. { $from } + { $cost } = { $distance }입니다.
say-put-astar = { $cell } 칸을 큐에 넣습니다. g = { $from } + { $cost } = { $distance }, h = { $h }, f = { $f }입니다.
say-put-front = { $from } + 0 = { $distance }, 비용이 0이므로 { $cell } 칸을 덱의 맨 앞에 넣습니다.
say-put-back = { $from } + 1 = { $distance }, 비용이 1이므로 { $cell } 칸을 덱의 맨 뒤에 넣습니다.
say-take-cheapest = 큐에서 거리가 가장 작은 { $cell } 칸을 꺼냅니다. 확정된 거리는 { $distance }입니다.
say-take-front = 덱의 맨 앞에서 { $cell } 칸을 꺼냅니다. 거리는 { $distance }입니다.
say-call-deeper = { $cell } 칸은 아직 방문하지 않았으므로 호출 스택에 새 호출을 쌓습니다.
say-backtrack = { $cell }에는 방문하지 않은 이웃이 없으므로 호출을 끝내고 되돌아갑니다.
say-barred-row = { $cell } 칸은 간 적이 없지만 모든 행이 같은 리스트라서 방문한 칸으로 보입니다.
say-barred-layer = { $cell } 칸은 이 층에서는 처음이지만 다른 층의 방문 표시가 길을 막습니다.
say-stop-on-push = 목표 { $cell } 칸을 큐에 넣기만 했는데 탐색을 멈춥니다. 거리는 { $distance }입니다.
say-goal-moves = { $distance }번 이동해 목표 { $cell }에 닿았습니다. 비용은 보지 않았으므로 비용이 더 적은 경로가 있을 수 있습니다.
say-give-up-barred = 남은 칸이 모두 방문한 칸으로 보여 포기합니다.
say-after-slide = { $cells }칸을 미끄러져도 이동은 한 번입니다. { $sentence }
say-in-layer = { $sentence } 층: { $layer }.
say-goal-shortest = 목표 { $cell }에 닿았습니다. 거리는 { $distance }이고, 남은 칸으로는 더 줄일 수 없습니다.
say-goal = 목표 { $cell }에 닿았습니다. 거리는 { $distance }이지만 최단 경로가 아닐 수 있습니다.
say-goal-early = 레버를 당기지 않았는데도 출구 { $cell }에서 탐색을 멈춥니다.
say-goal-walked = 벽을 따라 { $distance }번 움직여 목표에 닿았습니다.
say-arrive = 목표에 닿았습니다. 거리는 { $distance }이지만 최단 경로가 아닐 수 있어 계속합니다.
say-return = { $cell }에서는 더 줄일 거리가 없으므로 호출을 끝내고 돌아갑니다.
say-meet = 두 탐색이 { $cell }에서 만났습니다. { $distance } + { $estimate } = { $sum }번 이동입니다.
say-fill = { $cell } 칸은 막다른 곳이라 어떤 경로도 지나지 않으므로 메웁니다.
say-follow = 벽을 따라 처음 열려 있는 { way }으로 갑니다.
say-looped = 벽을 한 바퀴 돌아도 목표를 만나지 못해 포기합니다.
say-give-up = 더 시도할 칸이 없으므로 목표에 닿을 수 없습니다.
say-give-up-unchecked = 더 시도할 칸이 없어 이 구간은 -1인데, 이 값을 길이처럼 더하게 됩니다.
say-cut-off = 출구가 벽에 막혀 있어 k가 얼마든 불가능합니다.
say-too-far = 출구까지의 거리 { $needed } > k = { $k }이므로 불가능합니다.
say-near-enough = 출구까지의 거리 { $needed } <= k = { $k }이므로 거리는 충분합니다.
say-odd = { $k } - { $needed } = { $spare }, 홀수입니다. 남는 이동은 두 번씩만 쓸 수 있어 불가능합니다.
say-even = { $k } - { $needed } = { $spare }, 짝수입니다. 남는 이동은 두 번씩 짝지어 쓸 수 있습니다.
say-back-start = 남은 이동 { $left }번으로 출발합니다.
say-taken = { $way }({ way })으로 갑니다. 거리 { $needed } <= 남은 횟수 { $left }.
say-not-pruned = 거리 { $needed } > 남은 횟수 { $left }인데도 { $way }({ way })으로 갑니다.
say-pruned = { $way }({ way })은 가지치기합니다. 거리 { $needed } > 남은 횟수 { $left }.
say-off-grid = { $way }({ way })은 격자 밖입니다.
say-into-wall = { $way }({ way })은 벽입니다.
say-back-found = 마지막 이동이 출구에 닿았으므로 이 경로가 답입니다.
say-back-missed = 횟수를 다 썼는데 출구가 아니므로 한 칸 되돌아갑니다.
say-back-return = 네 방향이 모두 실패했으므로 한 칸 되돌아갑니다.
say-back-give-up = 모든 경로를 시도했지만 출구에서 끝나는 경로가 없습니다.

## 수업 파일

lesson-at-line = { $line }번째 줄: { $cause }
lesson-syntax = 형식이 올바르지 않습니다 ({ $cause })
lesson-newer = 더 새로운 버전의 미로 탈출에서 쓰는 수업 파일입니다
lesson-no-scene = 수업에는 [[scene]]이 하나 이상 있어야 합니다
lesson-no-maze = 첫 장면에는 maze가 있어야 합니다
lesson-too-large = 수업의 미로가 너무 큽니다. 한도는 모두 합쳐 { $limit }칸입니다
lesson-searches = 한 장면의 탐색은 하나 또는 둘이어야 합니다
lesson-step = step에는 0 이상의 수, "end", "difference" 중 하나를 씁니다
lesson-question = 이 장면에는 question과 answer가 둘 다 있거나 둘 다 없어야 합니다
lesson-kept = 참고: { $name } 파일이 이미 있어서 그대로 두었습니다

## 화면

classroom = 교실
classroom-title = { $title } · { $scene }/{ $scenes }
lessons-title = 수업
lessons-resume = ‘{ $title }’ 장면 { $number }부터 이어 하기
lessons-scenes = 장면 { $scenes }개
lessons-own = 파일로 받은 수업은 이 창에 끌어다 놓으면 열립니다.
my-lesson = 내 수업
my-lesson-about = 직접 만들어 수업하기
my-lesson-unreadable = 내 수업 파일을 열 수 없어 그대로 두었습니다. 파일을 고치거나 ‘새 수업’을 누르세요. 새 수업을 시작해도 이 파일은 다른 이름으로 남습니다.
my-lesson-empty = 아직 장면이 없습니다. 아무 수업이나 열거나 교실에서 Ctrl+V로 미로를 붙여 넣은 뒤, 보여 줄 화면을 만들고 K를 눌러 장면으로 담으세요.
my-lesson-saved = 내 수업에 저장했습니다. 장면은 모두 { $scenes }개입니다.
my-lesson-kept = 이전 수업은 { $path }에 남겨 두었습니다
my-lesson-unsaved = 내 수업을 저장하지 못했습니다. 끝내기 전에 내 수업에서 ‘파일로 저장’을 누르세요. ({ $cause })
my-lesson-not-changed = 내 수업에 반영하지 못했습니다. { $cause }
my-lesson-reread = 다시 읽기
my-lesson-add-prompt = 이 화면을 내 수업에 담습니다. 설명을 입력하세요
my-lesson-replace-prompt = 내 수업의 이 장면을 지금 화면으로 바꿉니다. 설명을 입력하세요
my-lesson-title-prompt = 수업 제목
my-lesson-caption-prompt = 이 장면의 설명
my-lesson-question-prompt = 학생들에게 할 질문. 비워 두면 질문을 없앱니다
my-lesson-answer-prompt = 질문의 답
my-lesson-replace = 교실에서 K를 누르면 장면이 추가됩니다. 이 장면의 미로나 탐색, 단계를 바꾸려면 Enter로 열어 고친 뒤 Shift+K를 누르세요.
my-lesson-rename = 제목 바꾸기
my-lesson-save = 파일로 저장
my-lesson-new = 새 수업
my-lesson-earlier = 앞으로
my-lesson-later = 뒤로
my-lesson-caption = 설명
my-lesson-question = 질문
my-lesson-remove = 삭제
my-lesson-give = 여기부터 수업
lesson-over = 마지막 장면입니다.
button-new-line = 줄 바꿈
button-keep-scene = 이 화면을 내 수업에 담기
button-options = 보기
options-panels = 패널
panel-code = 코드
panel-queue = 큐·스택
panel-sentence = 단계 해설
panel-counters = 횟수
panel-tree = 탐색 트리
options-pseudocode = 의사 코드
options-copy = 프로그램 복사
options-copied = 이 미로가 들어 있는 프로그램 전체를 복사했습니다.
options-no-listing = 이 미로에서는 이 탐색의 의사 코드만 있습니다.
options-coordinates = 좌표
options-from-one = 1부터 세기
options-from-zero = 코드처럼 0부터 세기
tree-too-large = 탐색 트리는 작은 미로에서 도달한 칸이 { $nodes }개 이하일 때만 그립니다.
frontier-hidden = (답한 뒤에 보입니다)
say-walk-back = 출구에서부터 거슬러 갑니다. { $cell }의 부모는 { $parent }입니다.
caption-maze-changed = 미로가 바뀌어 이 장면의 설명이 맞지 않을 수 있습니다. Z를 누르면 되돌립니다.
button-classroom = 교실
button-lessons = 수업 목록
button-play-maze = 직접 걷기
button-projector = 프로젝터
button-play = 재생
button-pause = 멈춤
button-step = 단계
button-wave = 레벨
button-event = 주요 지점
button-scene = 장면
button-compare = 비교
button-difference = 갈라지는 곳
button-chart = 그래프
button-answer = 정답 보기
button-yes = 예
button-no = 아니요
button-done = 완료
button-remove = 이 탐색 빼기
button-order = 이웃 순서: { $order }
speed = 초당 { $steps }
speed-whole = 전체 3초
timeline = { $step } / { $steps }단계
k-is = k = { $k }
guess-right = 맞았습니다!
guess-wrong = 아닙니다. 다시 해 보세요.

choose-algorithm = 알고리즘
choose-mistakes = 넣어 볼 실수
choose-unavailable = 흐린 알고리즘은 이 미로에서 실행할 수 없습니다. 실수는 여기서 저지를 수 있는 것만 보입니다.
frontier-queue = 큐 (선입선출)
frontier-stack = 스택 (후입선출)
frontier-priority = 우선순위 큐
frontier-deque = 덱 (앞부터)
frontier-stale = 낡은 항목
frontier-calls = 호출 스택 (위부터)
frontier-walk = 이동 (최근부터)
frontier-empty = (비어 있음)
frontier-more = +{ $more }
count-expanded = 꺼낸 칸
count-enqueued = 넣은 칸
count-calls = 호출
count-waiting = 큐 크기
count-stacked = 스택 크기
count-depth = 깊이
verdict-right = 정답입니다.
verdict-wrong = 정답은 { $answer }입니다.
layer-lever = 1: 출발점 → 레버
layer-exit = 2: 레버 → 출구
layer-shared = 두 탐색이 배열 하나를 사용
layer-leg = { $leg }번째 구간
layer-no-lever = 레버 당기기 전
layer-levers = 레버 { $cells } 당김
layer-many-levers = 레버 { $count }개 당김
layer-no-key = 열쇠 없음
layer-key = 열쇠 { $letter }
layer-keys = 열쇠 { $letters }
layer-no-dig = 벽 파기 전
layer-dig = 벽 1개 판 뒤
layer-digs = 벽 { $count }개 판 뒤
layer-gates-first = 차단문 처음 상태
layer-gates-swapped = 차단문 바뀐 상태
layer-both = { $first } · { $second }
legend-visited = 방문함
legend-current = 현재 칸
legend-again = 중복 방문
legend-filled = 메운 칸
legend-waiting = 대기 중
pointed = { $cell }: 거리 { $distance }, { $entered }번 들어감
pointed-unreached = { $cell }: 닿지 않음
badge-pruned = { way } ×
chart-title = 미로 크기에 따른 작업량
chart-about = 벽이 없는 n x n 미로에서 넣은 칸 또는 호출의 수입니다. 눈금 하나마다 열 배입니다.

help-class-searches = 알고리즘을 고르고 원하는 실수를 넣어 보세요. 두 번째 탐색은 같은 시간축에서 나란히 진행됩니다.
help-class-board = 테두리가 있는 칸은 대기 중, 옅은 칸은 방문한 칸, 파란 칸은 현재 칸입니다. 붉은 칸은 중복 방문, 화살표는 부모 칸을 뜻합니다.
help-class-walls = 칸을 누르면 벽을 세우거나 없애고, Z를 누르면 되돌립니다. 칸을 가리키면 거리가 보입니다.
help-class-pointing = 키보드만 쓸 때는 Shift와 방향키로 칸을 가리키고 X로 누릅니다.
help-class-gamepad = 게임패드: 십자키로 한 단계씩. 위 버튼은 재생, 오른쪽은 처음으로, 왼쪽은 정답, 아래는 화면의 버튼 쓰기. 어깨 버튼은 장면 넘기기.
help-class-lessons = PageDown만 눌러도 재생, 정답 공개, 다음 장면 순으로 수업이 진행됩니다. PageUp은 이전 장면, Shift+PageDown은 건너뛰기입니다.
help-key-play = 재생, 멈춤
help-key-step = 한 단계 뒤로, 앞으로
help-key-wave = 한 레벨 뒤로, 앞으로
help-key-event = 레버 도착 같은 주요 지점으로 뒤로, 앞으로
help-key-speed = 느리게, 빠르게
help-key-choose = 첫 번째 탐색, 두 번째 탐색 고르기
help-key-difference = 처음 갈라지는 곳, 작업량 그래프
help-key-k = k 줄이기, 늘리기
help-key-options = 패널과 좌표 설정, 코드 언어 바꾸기
help-key-keep = 미로 붙여넣기, 이 화면을 내 수업에 담기
help-key-scene = 장면 고르기
help-key-projector = 프로젝터 모드: 흰 바탕에 큰 글씨
help-key-classroom = 이 미로를 교실로 가져가기, 돌아오기
help-key-walk = 이 미로를 직접 걸어 보기
help-key-share = 이 미로 내보내기, 편집기에서 고치기
