## 도움말

heading-usage = 사용법
heading-commands = 명령
heading-options = 옵션

about-maze-escape = 미로를 걷고, 최단 경로를 보고, 어디서 돌아갔는지 알아보세요. 명령 없이 실행하면 게임이 열립니다.
examples-maze-escape =
    예:
      maze-escape maze.txt
      echo '["SOL","XXO","EOO"]' | maze-escape solve
      maze-escape generate --rule exact --seed 7

    미로는 채점 입력, 그것이 들어 있는 코드, 격자, 글자로 그린 그림, 그림 파일, 이 프로그램에서 만든 PDF로 넣을 수 있습니다. 명령별 옵션은 명령 뒤에 --help를 붙여 확인하세요.
about-play = 게임을 엽니다. 미로를 주면 그 미로로 바로 시작합니다
examples-play =
    예:
      maze-escape play maze.txt --record attempt.json
      echo 3 4 2 3 3 1 5 | maze-escape play -
about-solve = 미로의 정답을 채점기와 같은 형식으로 출력합니다
examples-solve =
    예:
      maze-escape solve maze.txt --json
      echo '[[1,0],[1,1]]' | maze-escape solve
      maze-escape solve map.txt --digs 1
      maze-escape solve grid.txt --format costs

    FILE을 생략하면 표준 입력에서 읽습니다. 탈출할 수 없을 때(-1 또는 impossible)도 정답이므로 종료 코드는 0입니다.
about-review = 걸은 길에서 이동이나 비용을 낭비한 곳과 탈출할 수 없게 된 곳을 알려 줍니다
examples-review =
    예:
      maze-escape review maze.txt --walk rrlrrrdd
about-generate = 탈출할 수 있는 새 미로를 만듭니다
examples-generate =
    예:
      maze-escape generate --rule lever --size 15x21 --seed 7 -o maze.txt
      maze-escape generate --algorithm caves --size 21x40 --levers 3 --keys 2

about-classroom = 교실을 엽니다. 수업 파일이나 탐색할 미로를 줄 수 있습니다
examples-classroom =
    예:
      maze-escape classroom maze.txt --algorithm dfs
      maze-escape classroom --copy-lessons my-lessons
      maze-escape classroom my-lessons/2-bfs-against-dfs.toml
about-trace = 교실의 탐색 하나를 실행하고 작업량을 셉니다
examples-trace =
    예:
      maze-escape trace maze.txt --algorithm bfs --mistake ties --json

about-completions = 셸에서 명령을 자동 완성해 주는 스크립트를 출력합니다
examples-completions =
    예:
      source <(maze-escape completions bash)
option-shell = 사용하는 셸
about-manual = 매뉴얼 페이지를 출력합니다
examples-manual =
    예:
      maze-escape manual | man -l -

about-convert = 미로를 다른 형식이나 한 줄짜리 코드로 바꿉니다
examples-convert =
    예:
      maze-escape convert maze.txt --as java
      maze-escape convert maze.txt --as code --walk rrdd
about-export = 미로를 SVG, PNG, PDF로 그리거나 경로와 탐색을 GIF로 만듭니다
examples-export =
    예:
      maze-escape export maze.txt -o maze.png --route
      maze-escape export maze.txt -o bfs.gif --algorithm bfs
about-worksheet = 인쇄할 문제와 정답을 PDF로 만듭니다
examples-worksheet =
    예:
      maze-escape worksheet -o class.pdf --count 8 --rule lever --difficulty easy
      maze-escape worksheet -o bfs.pdf --rule shortest --exercise distances
      maze-escape worksheet mine.txt lesson.toml --exercise queue -o queue.pdf --key key.pdf

option-spelling = native, programmers, java, python, cpp, csv, baekjoon, code 중 하나
option-picture = 저장할 파일. 확장자로 형식을 정합니다
option-route = 최단 경로를 그립니다
option-style = 게임 그림 또는 흑백 (기본값: art, 학습지는 print)
option-pdf = 저장할 파일
option-count = 문제 수. 200개까지 (기본값: 6)
option-difficulty = 크기를 정합니다 (기본값: medium)
option-exercise = route(경로), distances(거리), visit-order(방문 순서), queue(큐), dijkstra(다익스트라 표) 중 하나 (기본값: route)
option-own-mazes = 새 미로 대신 쓸 미로 파일이나 수업 파일(.toml). 표준 입력은 -
option-answer-key = 정답을 문제와 나누어 이 파일에 저장합니다
option-sheet-order = 인접한 칸을 살펴보는 순서 (기본값: 수업 파일의 순서, 없으면 udlr)
option-sheet-step = 이 단계를 마친 뒤의 큐를 묻거나, 다익스트라 표를 이 단계에서 끝냅니다
option-paper = 용지 크기 (기본값: a4)
option-lesson = 미로 파일이나 수업 파일(.toml). 생략하면 수업 목록을 엽니다
option-copy-lessons = 기본 수업을 고쳐 쓸 수 있도록 이 폴더에 파일로 꺼냅니다
option-search = bfs, dfs, dfs-recursive, dijkstra, zero-one-bfs, astar, greedy, bidirectional, wall-follower, dead-end-fill, dfs-relax, backtrack (기본값: bfs. 진흙이 있으면 dijkstra, 비용 0인 칸이 있으면 zero-one-bfs, k가 있으면 backtrack)
option-mistake = ties, late-mark, shared-visited, solid-exit, early-exit, unchecked-leg, count-moves, no-parity, no-pruning, wrong-order, one-layer, mark-on-push, stop-on-push, shared-rows. 여러 번 쓸 수 있습니다
option-heuristic = astar와 greedy의 휴리스틱: zero, manhattan, euclidean (기본값: manhattan. 비용 0인 칸이나 얼음이 있으면 astar는 zero)
option-weight = astar의 휴리스틱 값에 곱할 가중치, 0~100 (기본값: 1)
option-order = 이웃을 살펴보는 순서 (기본값: udlr, backtrack은 dlru)
option-help = 이 도움말을 출력합니다
option-version = 버전을 출력합니다
option-lang = 메시지 언어 (기본값: 시스템 언어)
option-file = 미로 파일. 표준 입력은 -
option-json = 한 줄에 JSON 객체 하나씩 출력합니다
option-from = 이 칸에서 출발합니다. 왼쪽 위가 1,1입니다
option-to = 이 칸을 출구로 삼습니다
option-moves = 정확히 K번 이동하는 경로 중 사전 순으로 가장 빠른 것을 찾습니다
option-digs = 벽을 N번까지 팔 수 있게 합니다. 파일에 적힌 값보다 우선합니다 (최대 255)
option-wall = 벽을 뜻하는 숫자
option-legend = 격자에 쓰인 기호의 역할. wall=X,start=P,exit=K처럼 씁니다. 역할은 wall, floor, start, exit, lever, key, door, cost, rock, ice, switch, shut-gate, open-gate이고, 기호는 단어여도 됩니다. 공백은 space, 쉼표는 comma로 씁니다
option-format = 자동 판별이 틀릴 때 미로의 종류 지정: letters, zero-one, seven-numbers, digits, hash, a-to-b, keys, pacman, moving-ai, blocks, thin-walls, grid, picture, code. tiles와 costs는 자동으로 판별하지 않으므로 직접 지정합니다. 문제 번호(2178, 2206, 1194, 4485, 1261, 169199)를 써도 됩니다
option-pick = 미로가 여러 개일 때 이 번호의 미로만 읽기 (1부터)
option-scen = Moving AI의 .scen 파일. 시나리오마다 답을 하나씩 출력합니다
option-walk = 출발점부터 걸은 길. d, l, r, u로 씁니다
option-record = 이동할 때마다 분석 결과를 이 파일에 JSON으로 기록합니다
option-rule = 미로의 규칙 (기본값: lever)
option-size = 행과 열의 수 (기본값: 9x13, exact는 5x7)
option-loops = 통로 사이의 벽을 허무는 비율. 0이면 길이 하나뿐입니다 (기본값: 0.2)
option-generator = backtracker(기본값), kruskal, prim, wilson, eller, hunt-and-kill, sidewinder, binary-tree, division, rooms, caves 중 하나
option-levers = 레버 수. 순서와 상관없이 모두 당겨야 합니다 (기본값: lever 규칙에서 1, 그 밖에는 0)
option-keys = 열쇠 수. 열쇠마다 같은 색의 문이 생깁니다 (기본값: 0)
option-exits = 출구 수. 0이면 레버와 열쇠를 모두 모으는 것이 목표입니다 (기본값: 1)
option-mud = 바닥 중 진흙의 비율. 진흙에 들어가는 비용은 2~9입니다 (기본값: 0)
option-ice = 바닥 중 얼음의 비율. 얼음은 빙판으로 깔립니다 (기본값: 0)
option-generated-digs = 벽 파기 횟수. 벽의 일부는 팔 수 없는 암반이 됩니다 (기본값: 0)
option-switches = 스위치 수. 스위치마다 길을 막는 차단문이 생깁니다 (기본값: 0)
option-seed = 시드가 같으면 같은 미로가 나옵니다 (기본값: 새로 뽑아 표준 오류로 알림)
option-output = 표준 출력 대신 이 파일에 씁니다

## 오류와 참고

error = 오류: { $cause }
note = 참고: { $text }
in-file = { $path }: { $cause }
usage-error =
    오류: { $cause }
    자세한 사용법은 '--help'로 확인하세요.
usage-bad-value = '{ $argument }'에 쓸 수 없는 값입니다: '{ $value }'
usage-missing = 꼭 필요한 인자가 빠졌습니다: { $argument }
usage-unexpected = 여기에 쓸 수 없는 인자입니다: '{ $argument }'
cannot-read = { $path } 파일을 읽을 수 없습니다: { $cause }
cannot-write = { $path } 파일에 쓸 수 없습니다: { $cause }
io-not-found = 그런 파일이나 폴더가 없습니다
io-denied = 권한이 없습니다
io-folder = 파일이 아니라 폴더입니다
io-not-folder = 폴더가 있어야 할 자리에 파일이 있습니다
io-read-only = 읽기 전용 디스크입니다
io-full = 디스크가 가득 찼습니다
io-other = { $cause }
waiting-for-input = 미로를 붙여 넣은 뒤 새 줄에서 Ctrl+D를 누르세요 (Windows에서는 Ctrl+Z와 Enter).
generated-with-seed = 참고: --seed { $seed } 옵션으로 이 미로를 다시 만들 수 있습니다
levers-against-rule = --levers 값이 --rule과 맞지 않습니다. shortest에는 레버가 없고, lever에는 하나 이상 있어야 합니다
output-over-maze = 저장할 파일이 미로 파일 자신이어서 덮어쓰게 됩니다. 다른 이름을 고르세요
sheet-key-over-puzzles = --key와 --output이 같은 파일입니다. 서로 다른 이름을 고르세요
sheet-unused-option = { $exercise } 문제에는 { $option } 옵션을 쓸 수 없습니다
sheet-no-such-scene = --pick으로 고른 장면이 없습니다. 이 수업의 장면은 { $scenes }개입니다
sheet-in-scene = { $number }번째 장면
sheet-in-maze = { $number }번째 미로
sheet-at = { $place }: { $cause }
record-over-maze = --record에 미로 파일을 지정하면 미로를 덮어쓰게 됩니다. 다른 파일을 골라 주세요
built-without-window = 창 없이 빌드된 프로그램입니다. 게임을 하려면 기본 기능인 "gui"를 넣어 빌드하세요. 다른 명령은 --help에서 볼 수 있습니다
no-display =
    창을 열 수 없습니다. 디스플레이가 없거나 필요한 라이브러리가 빠져 있습니다.
    X11이나 XWayland가 있는 데스크톱에서 실행하세요. Debian이나 Ubuntu에서는:
      sudo apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
    다른 명령은 디스플레이 없이도 쓸 수 있습니다. --help를 참고하세요.
driver-failed = 화면을 그릴 수 없습니다. 그래픽 드라이버에서 오류가 났습니다. 드라이버를 업데이트한 뒤 다시 실행하세요.
crashed = 게임의 오류 때문에 종료합니다. 저장된 내용은 그대로 남아 있습니다. 오류 내용: { $cause }
no-driver =
    화면을 그릴 수 없습니다. 쓸 수 있는 그래픽 드라이버가 없습니다.
    { $system ->
        [windows] Windows 10 이상이 필요합니다. Windows 업데이트나 컴퓨터 제조사 사이트에서 그래픽 드라이버를 설치하세요.
        [macos] Metal이 필요합니다. macOS를 업데이트하세요.
       *[other] 그래픽 카드의 Vulkan 드라이버를 설치하세요. Mesa 드라이버는 그래픽 카드가 없어도 동작합니다.
          Debian, Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers
          Fedora: sudo dnf install vulkan-loader mesa-vulkan-drivers
          Arch: sudo pacman -S vulkan-icd-loader vulkan-swrast
    }

## 분석

review-escaped = { $moves }번 이동해서 탈출했습니다.
review-unfinished = { $moves }번 이동했고 탈출하지 못했습니다.
review-escaped-at-cost = { $moves }번 이동해서 탈출했습니다. 비용은 { $cost }입니다.
review-unfinished-at-cost = { $moves }번 이동했고 탈출하지 못했습니다. 지금까지의 비용은 { $cost }입니다.
review-no-way-out = 탈출할 수 없는 미로입니다. 정답은 { $answer }입니다.
review-best = 최단: { $best }번. 낭비: { $wasted }번.
review-best-alone = 최단: { $best }번.
review-least-cost = 최소 비용: { $best }. 낭비한 비용: { $wasted }.
review-least-cost-alone = 최소 비용: { $best }.
review-detour = { $first }~{ $last }번째 이동, { $cell }에서 시작: { $cost }번 낭비.
review-costly-detour = { $first }~{ $last }번째 이동, { $cell }에서 시작: 비용 { $cost } 낭비.
review-stuck-at = 탈출 불가: { $number }번째 이동 뒤로는 나갈 길이 없었습니다.
review-differs = { $number }번째 글자부터 정답과 다릅니다. 정답은 { $answer }입니다.
review-matches = 모든 글자가 정답과 같습니다. 정답은 { $answer }입니다.
