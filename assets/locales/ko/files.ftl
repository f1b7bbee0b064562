## 미로 열기

open = 미로 열기
open-drop = 미로를 붙여 넣거나 파일을 이 창에 끌어다 놓으세요
open-kinds = 미로 코드, 소스 속 테스트 케이스, 채점 입력, 격자, 글자로 그린 그림, 그림 파일, 수업 파일, 내 풀이를 읽습니다.
open-no-dialog = 파일 선택 창이 뜨지 않으면 경로를 입력하세요.
open-failed = 열 수 없습니다
open-unchanged = 하던 게임은 그대로 있습니다.
open-recent = 최근 파일
open-which = 미로 { $count }개 중 { $number }번째
open-how-read = 이렇게 읽었습니다
open-note = { $note }.
open-pointing = 칸을 누르면 출발점이나 출구가 옮겨집니다. 키보드로는 Shift와 방향키로 가리킨 뒤 X를 누르세요.
open-symbols = 기호를 누르면 그 기호의 뜻이 바뀝니다.
open-space = 공백
open-path-prompt = 미로, 수업, 풀이 파일이나 학급 폴더의 경로
button-back = 돌아가기
button-paste-maze = 미로 붙여넣기
button-browse = 파일 고르기…
button-type-path = 경로 입력
button-aim-start = 출발점 놓기
button-aim-exit = 출구 놓기
button-swap-wall = 벽과 통로 바꾸기
button-clear = 모두 지우기
button-cancel = 취소

## 변환

convert-loss = "{ $spelling }" 형식에는 이 미로를 담을 수 없습니다. 사라지는 것: { $lost }. "native"와 "code"에는 어떤 미로든 담을 수 있습니다
lost-keys = 열쇠와 문
lost-tiles = { $feature }
lost-levers = 레버
lost-walls = 벽 (일곱 개의 수는 벽이 없는 격자만 나타냅니다)
lost-exits = 하나를 뺀 나머지 출구
lost-goal = 모두 모으기라는 목표
lost-k = 이동 횟수 k
lost-ends = 출발점과 출구의 위치
convert-drops-title = 제목은 빠집니다
convert-drops-walk = 걸은 길은 빠집니다. 걸은 길은 코드에만 담을 수 있습니다
convert-changes-unit = 답의 단위가 달라집니다({ $unit }). 최단 경로는 같습니다

## 그림

export-too-large = 그리기에는 미로가 너무 큽니다. 이 형식의 한도는 { $limit }칸입니다
export-nothing-moves = 움직이는 그림으로 만들 경로나 탐색이 없습니다
export-no-route = 탈출할 수 없는 미로여서 경로는 그리지 않습니다
export-too-large-for-page = { $size } 미로는 한 쪽에 넣기에 너무 큽니다. 칸이 너무 작아 답을 적을 수 없습니다
export-too-few = 이 조건으로는 서로 다른 미로를 { $count }개만 만들 수 있었습니다. 크기를 키워 보세요
export-no-distance-table = 벽 파기나 스위치가 있거나 문이 다른 타일과 함께 있으면, 앞서 한 일에 따라 갈 수 있는 길이 달라져 거리 표를 한 칸씩 채울 수 없습니다. 최단 경로 찾기(route)를 고르세요
export-several-layers = 이 문제는 칸마다 한 번만 방문하는 탐색을 다룹니다. 열쇠, 벽 파기, 스위치가 있거나 레버가 여럿이거나 출구가 없는 미로에서는 같은 칸을 다시 방문할 수 있습니다. 다른 미로나 경로 찾기(route)를 고르세요
export-too-few-steps = 탐색이 { $steps }단계에서 끝나 이 문제를 낼 수 없습니다
export-no-room-for-table = { $size } 미로와 표가 한 쪽에 들어가지 않습니다. 더 작은 미로나 더 앞의 단계를 고르세요
export-answer-too-long = 답이 너무 길어 한 쪽에 들어가지 않습니다. k는 { $limit } 이하여야 합니다
export-puzzle-count = 학습지에는 미로를 1개부터 { $limit }개까지 넣을 수 있는데, 지금은 { $count }개입니다
export-failed = 그림 파일을 만들지 못했습니다
export-work = 꺼낸 칸 { $expanded } · 넣은 칸 { $enqueued }
export-exact = 정확히 { $k }번 이동
export-digs = 벽 파기 최대 { $digs }번
export-walk-cost = 실선: 걸은 길, { $moves }번 이동, 비용 { $cost }
export-best-cost = 점선: 최단 경로, { $moves }번 이동, 비용 { $cost }
export-walk = 실선: 걸은 길, { $moves }번 이동
export-best = 점선: 최단 경로, { $moves }번 이동

## 학습지

sheet-key = 정답
sheet-name = 이름
sheet-page = { $page } / { $pages }
sheet-puzzle = 문제 { $number }
sheet-seed = 시드 { $seed }
sheet-answer = 답
sheet-farthest = 가장 큰 거리
sheet-exit = 상하좌우로 한 칸씩 움직여 출발점(S)에서 출구(E)까지 가세요.
sheet-levers = 상하좌우로 한 칸씩 움직여 출발점(S)에서 { $levers ->
        [1] 레버(L)를
       *[other] 레버(L)를 모두
    } 거친 뒤 출구(E)까지 가세요. 출구를 포함해 어느 칸이든 다시 지날 수 있습니다.
sheet-collect = 상하좌우로 한 칸씩 움직여 출발점(S)에서 레버(L)와 열쇠를 모두 들르세요.
sheet-doors = 네모로 표시된 문은 글자가 같은 열쇠를 얻은 뒤에 열립니다.
sheet-fewest = 적어도 몇 번 움직여야 할까요?
sheet-cheapest = 한 번 움직일 때마다 도착한 칸의 숫자만큼, 숫자가 없으면 1만큼 비용이 듭니다. 비용의 합은 최소 얼마일까요?
sheet-mud = 진흙: 들어갈 때 적힌 숫자만큼 비용이 듭니다.
sheet-free = 비용 0인 칸: 들어갈 때 비용이 들지 않습니다.
sheet-ice = 얼음: 얼음을 벗어나거나 앞이 막힐 때까지 미끄러집니다. 끝까지 미끄러져도 이동 한 번입니다.
sheet-switch = 스위치: 밟을 때마다 닫힌 차단문은 열리고 열린 차단문은 닫힙니다.
sheet-shut-gate = 처음에 닫혀 있는 차단문: 닫혀 있는 동안에는 들어갈 수 없습니다.
sheet-open-gate = 처음에 열려 있는 차단문: 열려 있는 동안에는 지나갈 수 있습니다.
sheet-digs = 벽: 통틀어 { $digs }번만 파고 들어갈 수 있습니다(이동 한 번). 지나가면 다시 막힙니다.
sheet-digs-ice = 벽: 통틀어 { $digs }번만 파고 들어갈 수 있습니다(이동 한 번). 지나가면 다시 막히고, 미끄러지는 중에는 못 팝니다.
sheet-rock = 암반: 들어갈 수도, 팔 수도 없습니다.
sheet-exact = 정확히 { $k }번 움직여 끝내고, 이동을 d(아래), l(왼쪽), r(오른쪽), u(위)로 적으세요. 사전 순으로 가장 빠른 문자열은 무엇일까요?
sheet-distances = 칸마다 거리, 곧 출발점(S)에서 상하좌우로 움직여 그 칸까지 가는 최소 이동 횟수를 적으세요. 출발점 옆에 1을, 1 옆에 2를 적어 나가면 됩니다.
sheet-distances-moves = 칸마다 거리, 곧 출발점(S)에서 상하좌우로 움직여 그 칸까지 가는 최소 이동 횟수를 적으세요.
sheet-distances-cost = 칸마다 거리, 곧 출발점(S)에서 상하좌우로 움직여 그 칸까지 가는 최소 비용을 적으세요. 한 번 움직일 때마다 도착한 칸에 인쇄된 숫자만큼, 숫자가 없으면 1만큼 비용이 듭니다.
sheet-distances-stops = 멈출 수 없는 칸은 비워 두세요.
sheet-doors-shut = 문은 벽으로 봅니다.
sheet-no-route = 그런 경로가 없으면 답은 { $answer }입니다.
sheet-distances-unreached = 갈 수 없는 칸은 비워 두세요.
sheet-way-u = 상
sheet-way-d = 하
sheet-way-l = 좌
sheet-way-r = 우
sheet-order = { $a }·{ $b }·{ $c }·{ $d }
sheet-bfs = 너비 우선 탐색(BFS)을 합니다. 처음에 큐에는 방문 표시를 한 출발점(S)만 있습니다. 단계마다 큐의 맨 앞 칸을 꺼내고, 인접한 칸을 { $order } 순서로 살펴 방문 표시가 없는 칸을 큐의 맨 뒤에 넣습니다. 방문 표시는 큐에 넣을 때 합니다.
sheet-dijkstra = 다익스트라 알고리즘을 수행합니다. 처음에 우선순위 큐에는 거리가 0인 출발점(S)만 있습니다. 단계마다 거리가 가장 작은 칸을 꺼내되, 거리가 같으면 먼저 넣은 칸을 꺼냅니다. 인접한 칸은 { $order } 순서로 살핍니다. 이동 비용은 도착한 칸의 숫자이고, 숫자가 없으면 1입니다. 인접한 칸의 거리가 아직 없거나 새 거리가 더 작을 때만 거리를 갱신하고 큐에 넣습니다.
sheet-stop-at-exit = 출구(E)를 꺼내면 인접한 칸을 살피지 않고 바로 끝냅니다. 큐가 비어도 끝냅니다.
sheet-stop-at-lever = 레버(L)를 꺼내면 인접한 칸을 살피지 않고 바로 끝냅니다. 큐가 비어도 끝냅니다. 출구(E)는 보통 칸으로 봅니다.
sheet-costs-ignored = BFS는 비용을 따지지 않습니다.
sheet-slide-neighbour = 얼음에서는 미끄러져 멈추는 칸을 인접한 칸으로 봅니다.
sheet-visit-order = 큐에서 꺼낸 순서(방문 순서)대로 칸에 번호를 적으세요. S가 1번이고, 꺼내지 않은 칸은 비워 둡니다.
sheet-queue = 표의 각 단계에서 꺼낸 칸과 그 단계를 마친 뒤의 큐를 적으세요. 칸은 (행, 열)로 나타냅니다.
sheet-dijkstra-table = 표를 완성하세요. 칸은 (행, 열)로 나타냅니다. 직전 칸은 그 칸의 거리를 갱신해 준 칸입니다. 우선순위 큐는 꺼낼 순서대로 적습니다.
sheet-last-number = 마지막 번호
sheet-step = 단계
sheet-taken = 꺼낸 칸
sheet-distance = 거리
sheet-previous = 직전 칸
sheet-queue-after = 단계를 마친 뒤의 큐 (맨 앞부터)
sheet-priority-queue-after = 단계를 마친 뒤의 우선순위 큐 (칸: 거리)
sheet-empty = 비어 있음

## 내보내기

share = 내보내기
share-edit = 미로 편집
share-copy = 복사하기
share-copy-about = 코드는 미로 전체를 담은 한 줄짜리 글입니다. 받은 사람은 게임에 붙여 넣으면 됩니다.
share-picture = 그림으로 저장
share-picture-about = 화면에 보이는 것을 그립니다. GIF는 걸은 길이나 경로, 탐색을 재생합니다.
share-worksheet = 학습지로 저장
share-worksheet-about = 새 미로 { $count }개나 이 미로로 PDF를 만듭니다. 넣을 내용을 고른 뒤 문제 유형을 누르세요.
share-worksheet-name = 학습지
share-key-name = 학습지 정답
share-pages-key = 직전 학습지의 정답만
share-pages-puzzles = 문제만
share-pages-all = 정답 포함
share-own-maze = 이 미로
share-new-mazes = 새 미로
spelling-native = 미로 파일
spelling-programmers = 프로그래머스
spelling-java = Java
spelling-python = Python
spelling-cpp = C++
spelling-csv = CSV
spelling-baekjoon = 백준
spelling-code = 코드
spelling-with-walk = 내가 걸은 길을 담은 코드
style-art = 컬러
style-print = 흑백
exercise-route = 최단 경로 찾기
exercise-distances = 칸마다 거리 적기
exercise-visit-order = 방문 순서 적기
exercise-queue = 큐의 상태 적기
exercise-dijkstra = 다익스트라 표 채우기
paper-a4 = A4
paper-letter = 레터
save-prompt = 저장할 경로
save-exists = 같은 이름의 파일이 있습니다. 덮어쓰려면 Enter를 한 번 더 누르세요.
saved-as = 저장했습니다: { $path }
copied = 복사했습니다: { $text }
no-clipboard = 클립보드를 쓸 수 없습니다: { $cause }
task-cancelled = 취소했습니다.
task-panicked = 게임의 오류 때문에 작업을 끝내지 못했습니다. 게임은 계속할 수 있습니다. 오류 내용: { $cause }
help-editor-drawing = 왼쪽에서 도구를, 위에서 타일을 고르세요. 마우스 왼쪽 버튼은 그리고, 오른쪽 버튼은 지웁니다.
help-editor-ends = 미로에는 출발점과 출구가 있어야 합니다. 출발점, 출구, 레버, 열쇠, 문은 끌어서 옮길 수 있습니다.
help-editor-tiles = 벽, 암반, 얼음, 진흙은 칠해서 놓습니다. 비용 버튼으로 진흙의 비용을 바꾸고, 차단문을 한 번 더 고르면 열린 채로 놓습니다. 벽 파기 횟수를 정하면 벽은 팔 수 있고 암반은 팔 수 없습니다.
help-editor-route = 점선은 최단 경로입니다. 그림을 고치면 경로도 바로 바뀝니다.
help-editor-gamepad = 게임패드: 십자키로 커서 이동. 왼쪽 버튼은 펜 내리기와 올리기, 오른쪽은 실행 취소, 아래는 화면의 버튼 쓰기.
help-key-cursor = 커서 옮기기
help-key-pen = 펜 내리기, 올리기
help-key-erase = 커서가 있는 칸 지우기
help-key-undo-stroke = 실행 취소와 다시 실행
help-key-try = 이 미로 플레이하기, 교실에서 탐색하기
help-key-save = 파일로 저장하기, 복사하거나 내보내기
help-key-turn = 파일에 있는 이전 미로, 다음 미로
rival = { $moves }번 이동한 기록
rival-about = 이 미로와 함께 온 기록입니다. 내가 한 칸 갈 때마다 유령도 한 칸씩 따라 달립니다.
rival-took = 유령은 { $moves }번 이동했습니다
rival-cost = 비용 { $cost }의 기록
rival-took-cost = 유령의 비용은 { $cost }입니다
rival-is-shown = 코드에 담긴 기록입니다
button-watch-rival = 기록과 평가 보기

## 편집기

editor = 편집기
menu-about-editor = 직접 그리기
editor-blank = 새로 그리기
editor-generate = 자동 생성
editor-save = 저장
editor-title = 제목
editor-no-exit = 출구 없이 모으기
editor-show-route = 최단 경로 보이기
editor-size-prompt = 행과 열의 수 (예: 15x21)
editor-k-prompt = 이동 횟수 k
editor-bad-k = k는 0부터 { $limit }까지의 정수여야 합니다
editor-lacks = 아직 완성되지 않았습니다
editor-lacks-start = 출발점이 필요합니다. '출발점'을 고른 뒤 칸을 누르세요.
editor-lacks-exit = 출구가 필요합니다. '출구'를 고른 뒤 칸을 누르세요.
editor-unfinished = 완성된 미로만 파일로 저장할 수 있습니다. 그리던 것은 편집기에 그대로 남아 있습니다.
editor-replaced = 그리던 미로 대신 이 미로를 열었습니다. 되돌리면 그리던 미로가 돌아옵니다.
editor-answer = 답: { $answer }
editor-advice = 왼쪽 버튼으로 그리고 오른쪽 버튼으로 지웁니다. 놓은 것은 끌어서 옮깁니다. 키보드는 방향키, Space, Del.
tool-pencil = 연필
tool-line = 직선
tool-rectangle = 사각형
tool-fill = 채우기
tool-eraser = 지우개
tool-start = 출발점
tool-exit = 출구
tool-lever = 레버
tool-key = 열쇠
tool-door = 문
tool-switch = 스위치
tool-shut-gate = 닫힌 차단문
tool-open-gate = 열린 차단문
paint-wall = 벽
paint-rock = 암반
paint-ice = 얼음
paint-ground = { $cost ->
        [0] 공짜 칸
       *[other] 진흙
    }
paint-cost = 비용 { $cost }
editor-digs = 벽 파기 { $digs }번
tool-colour = 색
tool-pan = 화면 이동

## Slow work

progress-starting = 잠시만 기다려 주세요…
progress-reading = 미로를 읽는 중… { $percent }%
progress-making = 미로를 만드는 중… { $percent }%
progress-solving = 미로를 푸는 중… { $percent }%
progress-searching = 탐색을 기록하는 중… { $percent }%
progress-exporting = 파일을 만드는 중… { $percent }%
