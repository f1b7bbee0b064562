## 만들 수 없는 미로

tile-plain = 바닥
tile-freeground = 비용 0인 칸
tile-mud = 진흙
tile-rock = 암반
tile-ice = 얼음
tile-switch = 스위치
tile-gate = 차단문
tile-digs = 벽 파기
maze-no-cells = 미로가 비어 있습니다. 행과 열이 하나 이상 있어야 합니다
maze-no-start = 출발점이 없습니다. 한 칸을 S로 표시하거나 --from 행,열 옵션을 쓰세요
    .window = 출발점이 없습니다. 한 칸을 S로 표시하세요
maze-no-exit = 출구가 없습니다. 한 칸을 E로 표시하거나 --to 행,열 옵션을 쓰세요
    .window = 출구가 없습니다. 한 칸을 E로 표시하세요
maze-no-goal = 목표가 없습니다. 출구가 없는 미로에는 모을 레버나 열쇠가 있어야 합니다
maze-start-in-door = 출발점 { $cell } 칸이 문입니다
maze-start-in-gate = 출발점 { $cell } 칸이 닫힌 차단문입니다
maze-exact-needs-plain = 정확히 k번 규칙(exact)은 바닥, 벽, 레버, 열쇠, 문만 있고 벽을 팔 수 없는 미로에서만 쓸 수 있습니다
maze-start-off = 출발점 { $cell } 위치가 { $size } 격자 밖입니다. 행과 열은 1부터 셉니다
maze-exit-off = 출구 { $cell } 위치가 { $size } 격자 밖입니다. 행과 열은 1부터 셉니다
maze-cell-off = { $cell } 칸이 { $size } 격자 밖입니다
maze-too-small = { $size } 미로는 너무 작아서 출발점과 출구, 레버, 열쇠, 문을 모두 놓을 수 없습니다
maze-no-room-for-tiles = 요청한 진흙, 얼음, 벽 파기, 스위치가 저마다 최단 경로를 바꾸는 { $size } 미로를 찾지 못했습니다. 크기를 키우거나 넣을 것을 줄여 보세요

## 한도

limit-side = 미로가 너무 큽니다. 한 변의 한도는 { $limit }칸입니다
limit-cells = 미로가 너무 큽니다. 한도는 { $limit }칸(4097x4097)입니다
limit-moves = k가 너무 큽니다. 한도는 { $limit }번입니다
limit-items = { $cell } 칸의 레버나 열쇠부터 한도를 넘습니다. 레버 수와 열쇠 색 수를 합쳐 { $limit }개까지 놓을 수 있습니다
limit-items-asked = 레버와 열쇠가 너무 많습니다. 합쳐서 { $limit }개까지 놓을 수 있습니다
limit-doors = { $cell } 칸의 열쇠나 문부터 한도를 넘습니다. 열쇠와 문은 { $limit }칸까지 놓을 수 있습니다
limit-states = 미로 크기에 비해 레버, 열쇠, 벽 파기, 스위치가 너무 많습니다. 늘어날수록 탐색할 상태가 곱절로 불어나며, 한도는 { $limit }(2^27)개입니다
limit-digs = 벽 파기 횟수가 너무 많습니다. 한도는 { $limit }번입니다
limit-cost = { $cell } 칸의 비용이 너무 큽니다. 한도는 { $limit }입니다
limit-mazes = 미로가 너무 많습니다. 한 번에 { $limit }개까지 읽을 수 있습니다
limit-walk = 코드에 담긴 길이 너무 깁니다. 이동 횟수의 한도는 { $limit }번입니다
limit-expansion = 제목과 걸은 길이 너무 깁니다. 미로마다 풀어 썼을 때의 한도는 모두 합쳐 { $limit } MiB입니다
limit-lines = 줄이 너무 많습니다. 한도는 { $limit }줄입니다
limit-dots = 점이 { $count }개 있는데, 방문할 수 있는 점의 한도는 { $limit }개입니다. --to 행,열 옵션을 쓰면 점을 무시합니다
    .window = 점이 { $count }개 있는데, 방문할 수 있는 점의 한도는 { $limit }개입니다
limit-pixels = 그림이 너무 큽니다. 한도는 { $limit }픽셀이고, 한 변은 { $side }픽셀까지입니다
limit-svg = SVG가 너무 복잡해서 그릴 수 없습니다. 한도는 필터, 마스크, 패턴이 없는 단순한 도형 { $limit }개입니다. PNG로 저장하세요
limit-file = 파일이 너무 큽니다. 한도는 { $limit } MiB입니다

## 이동

walk-not-a-move = { $number }번째 글자가 '{ $symbol }'입니다. d, l, r, u만 쓸 수 있습니다
walk-into-wall = { $number }번째 이동({ $letter })은 { $cell }에서 벽에 부딪힙니다
walk-into-door = { $number }번째 이동({ $letter })이 { $cell } 칸에서 열쇠 없이 문에 부딪힙니다
walk-into-gate = { $number }번째 이동({ $letter })이 { $cell } 칸에서 닫힌 차단문에 부딪힙니다
walk-off-grid = { $number }번째 이동({ $letter })은 { $cell }에서 격자를 벗어납니다

## 미로로 읽을 수 없는 글

read-placed =
    { $place }: { $cause }
    { $excerpt }
read-at-cell = { $row }행 { $col }열
read-at-line = { $line }번째 줄 { $col }번째 글자
read-in-maze = { $number }번째 미로: { $cause }
read-no-maze = 미로를 찾지 못했습니다. 미로는 벽과 통로를 칸마다 기호로 적은 격자, 벽을 선으로 그린 그림, 또는 일곱 개의 수 n m x y r c k입니다
read-not-text = 텍스트도 아니고 PNG, JPEG, GIF, BMP, WebP, SVG 그림도 아닙니다. 이 중 한 형식으로 저장하세요
read-several = 미로가 { $count }개 있습니다. --pick 옵션으로 1부터 { $count } 사이에서 하나를 고르세요
    .window = 미로가 하나여야 하는데 { $count }개 있습니다
read-no-such-maze = { $number }번째 미로는 없습니다. 미로는 { $count }개입니다
read-broken-picture = 그림이 손상되었거나 중간에 잘렸습니다
read-no-grid = 정사각 격자 미로 그림이 아니거나, 너무 흐려서 확실히 읽을 수 없습니다. 한 가지 색의 벽이 일정한 간격으로 반듯하게 그려져 있어야 합니다. 더 선명한 그림에서 미로만 잘라 내어 열어 보세요
read-pdf-without-code = 이 PDF에는 미로 코드가 없습니다. 코드는 미로 탈출에서 만든 PDF에만 들어 있습니다. 미로를 화면 캡처해서 여세요
read-unread-symbols = 화면 캡처에서는 벽과 글자 S, L, E만 읽을 수 있는데, 이 그림은 다른 표시가 있거나 너무 작습니다. 확대해서 캡처하거나 내보낸 파일을 직접 여세요
read-bad-code = 코드를 잘못 옮겼거나 중간에 잘렸습니다. 검사 값이 맞지 않습니다
read-newer-code = 더 새로운 버전의 미로 탈출에서 만든 코드입니다
read-stray = '{ $symbol }' 기호는 이 미로의 기호가 아닙니다
read-stray-among = { $cause }. 나머지 기호는 이렇게 읽힙니다: { $symbols }
read-stray-fix = { $cause }. 오타라면 고치고, 아니라면 { $option }처럼 역할을 정해 주세요
    .window = { $cause }. 오타라면 고치고, 아니라면 아래에서 그 기호를 눌러 역할을 정해 주세요
read-symbol-role = '{ $symbol }' { $role }
read-symbol-list = { $list }, { $next }
read-rivals = '{ $first }', '{ $second }' 중 어느 쪽이 벽인지에 따라 답이 달라집니다. { $one } 또는 { $other } 옵션으로 정해 주세요
    .window = '{ $first }', '{ $second }' 중 어느 쪽이 벽인지에 따라 답이 달라집니다. 아래에서 벽인 기호를 눌러 주세요
read-many-symbols = 미로를 찾지 못했습니다. 격자에 기호의 종류가 너무 많아 벽과 통로를 가릴 수 없습니다. --legend로 역할을 정하거나, 숫자가 비용이라면 --format costs를 쓰세요
    .window = 미로를 찾지 못했습니다. 격자에 기호의 종류가 너무 많아 벽과 통로를 가릴 수 없습니다. 숫자가 비용이라면 행들 위에 "format: costs" 줄을 넣으세요
read-not-in-maze = --legend나 --wall에 적은 '{ $symbol }' 기호가 미로에 없습니다
    .window = '{ $symbol }' 기호가 미로에 없습니다
read-unclear-margin = 가장자리의 빈 열이 통로인지 여백인지에 따라 답이 달라집니다. 통로라면 --legend floor=space 옵션을 쓰고, 여백이라면 지워 주세요
    .window = 가장자리의 빈 열이 통로인지 여백인지에 따라 답이 달라집니다. 통로라면 통로 기호로 채우고, 여백이라면 지워 주세요
read-unclear-ends = 양 끝이 { $ends }(이)라고 적혀 있지만 어느 통로 칸인지 하나로 정해지지 않습니다. --from 행,열과 --to 행,열 옵션으로 1부터 세어 알려 주세요
    .window = 양 끝이 { $ends }(이)라고 적혀 있지만 어느 통로 칸인지 하나로 정해지지 않습니다. 대신 행들 위에 "start: 행,열"과 "exit: 행,열" 줄을 1부터 세어 넣으세요
read-needs-tiles = '{ $symbol }' 기호는 여기에 쓸 수 없습니다. 타일로 읽으려면 행들 위에 "format: tiles" 줄을 넣거나 --format tiles를 지정하세요
    .window = '{ $symbol }' 기호는 여기에 쓸 수 없습니다. 타일로 읽으려면 행들 위에 "format: tiles" 줄을 넣으세요
read-wrong-size = 크기 줄에는 { $said }(이)라고 적혀 있지만 실제 크기는 { $size }입니다
read-out-of-line = 이 벽이나 기둥이 다른 것들과 줄이 맞지 않거나, 그림이 여기서 잘렸습니다
read-two-starts = 출발점이 { $first }, { $second } 두 곳에 있습니다. 출발점은 하나여야 합니다
read-not-a-scenario = 시나리오가 아닙니다. 버킷, 지도 이름, 너비와 높이, 두 쌍의 x와 y, 길이가 있어야 합니다
read-other-map = 다른 지도의 시나리오입니다. 이 지도의 크기는 { $size }입니다
read-bad-format = format은 다음 중 하나여야 합니다: { $known }
read-bad-unit = 단위는 "moves", "cells", "rooms" 중 하나여야 합니다
read-empty = 입력이 비어 있습니다. 행이 하나도 없습니다
read-ragged = 행의 길이가 서로 다릅니다. { $expected }칸이어야 하는데 이 행은 { $found }칸입니다
read-unwanted-exit = "exit: none"이라고 적혀 있는데 { $cell } 칸에 출구가 있습니다
read-second-start = 출발점이 또 있습니다. 출발점은 하나여야 하는데 { $first }에 이미 있습니다
read-start-in-wall = 출발점 { $cell } 칸은 벽입니다
read-exit-in-wall = 출구 { $cell } 칸은 벽입니다
read-unexpected = 여기에는 '{ $symbol }' 문자가 올 수 없습니다. 행은 문자열이나 칸의 배열로 씁니다
read-long-cell = 여기서는 한 칸에 기호 하나만 쓰고, 칸 사이는 쉼표로 나눠 주세요
read-unclosed-string = 따옴표가 닫히지 않았습니다
read-unclosed-array = 배열을 닫는 괄호 없이 글이 끝났습니다
read-not-seven = n m x y r c k 일곱 개의 수가 필요한데 { $count }개가 있습니다
read-bad-moves = 이동 횟수 k는 0 이상의 정수여야 합니다
read-bad-digs = 벽 파기 횟수는 0 이상의 정수여야 합니다
read-bad-cost = 비용으로 읽을 수 없습니다. 한 칸에는 0부터 한도인 { $limit }까지의 숫자 하나만 씁니다
read-header-after-rows = 이 줄 아래에 미로의 행이 없습니다. 해당 미로의 행들 위로 옮겨 주세요
read-bad-cell = 칸은 2,5처럼 행,열 순서로 쓰고 1부터 셉니다
read-repeated = "{ $name }" 항목이 두 번 나옵니다

## 읽으면서 짐작한 것

note-read-as = "{ $format }" 형식, 크기 { $size }: { $symbols }
note-symbols = { $size } 격자로 읽었습니다: { $symbols }. 역할은 --legend로 바꿀 수 있습니다
    .window = { $size } 격자로 읽었습니다: { $symbols }
note-labels = 행이나 열에 붙인 번호는 빼고 읽었습니다
note-unused-digs = 크기 뒤의 수({ $digs })는 쓰지 않았습니다. 부술 수 있는 벽의 개수라면 --digs { $digs } 옵션을 쓰세요
    .window = 크기 뒤의 수({ $digs })는 쓰지 않았습니다. 부술 수 있는 벽의 개수라면 맨 위에 "digs: { $digs }" 줄을 넣으세요
note-other-problems = 백준 2206번이나 1261번의 입력이라면 답이 다릅니다. --format 2206 또는 --format 1261 옵션을 쓰세요
    .window = 백준 2206번이나 1261번의 입력이라면 답이 다릅니다. 맨 위에 "format: 2206" 또는 "format: 1261" 줄을 넣으세요
note-ends-beside = 격자 옆에 적힌 좌표를 보고 { $start }에서 { $exit }까지로 정했습니다. --from과 --to로 바꿀 수 있습니다
    .window = 격자 옆에 적힌 좌표를 보고 { $start }에서 { $exit }까지로 정했습니다
note-unused-ends = 글에 적힌 출발점이나 출구가 어느 미로의 것인지 알 수 없어 쓰지 않았습니다. --pick, --from, --to로 정할 수 있습니다
    .window = 글에 적힌 출발점이나 출구가 어느 미로의 것인지 알 수 없어 쓰지 않았습니다
note-margin-removed = 가장자리의 빈 열은 여백으로 보았습니다. 통로라면 격자에 테두리 선을 둘러 주세요
note-array-at = { $line }번째 줄의 배열{ $others ->
        [0] 을
       *[other] {" "}외 { $others }개를
    } 읽고, 앞뒤의 글은 건너뛰었습니다
note-passed-over = { $line }번째 줄("{ $text }"){ $others ->
        [0] 은
       *[other] {" "}외 { $others }줄은
    } 미로의 행이 아니어서 건너뛰었습니다
note-short-rows = 짧은 행은 나머지가 통로인 것으로 보았습니다
note-size-line = { $line }번째 줄을 크기로 읽었습니다. 미로의 행이라면 그 위에 크기를 적어 주세요
note-margin-as-floor = 가장자리의 빈 열을 통로로 읽었습니다. 여백일 뿐이라면 지워 주세요
note-floor-all-round = 숫자 { $wall }을 벽으로 읽었습니다. 그런데 숫자 { $floor }이 테두리를 두르고 있어 그쪽이 벽일 수도 있습니다. 그렇게 읽으려면 --wall { $floor } 옵션을 쓰세요
    .window = 숫자 { $wall }을 벽으로 읽었습니다. 그런데 숫자 { $floor }이 테두리를 두르고 있어 그쪽이 벽일 수도 있습니다
note-gaps = 틈이나 표시를 보고 { $start }에서 { $exit }까지로 정했습니다. --from과 --to로 바꿀 수 있습니다
    .window = 틈이나 표시를 보고 { $start }에서 { $exit }까지로 정했습니다
note-corners = 양 끝의 표시가 없어서 { $start }에서 { $exit }까지로 정했습니다. --from과 --to로 바꿀 수 있습니다
    .window = 양 끝의 표시가 없어서 { $start }에서 { $exit }까지로 정했습니다
note-walk-dropped = 코드에 담긴 길이 이 미로에 맞지 않아 뺐습니다
note-embedded-code = 파일에 저장된 코드에서 읽었습니다. 나중에 그림을 고친 내용은 반영되지 않습니다
note-light-walls = 그림의 밝은 부분을 벽으로 읽었습니다
note-picture-letters = 그림 속 글자 S는 출발점, L은 레버, E는 출구로 읽었습니다. 정확한 이동 횟수처럼 주변 글에 적힌 규칙은 읽지 않았습니다
note-no-ends = 출발점이나 출구가 표시되어 있지 않습니다
note-scenario-on-wall = { $number }번째 시나리오의 출발점이나 도착점인 { $cell } 칸은 벽입니다
note-blank-lines = 행 사이의 빈 줄은 건너뛰고 모든 행을 하나의 미로로 읽었습니다
note-one-as-wall = 왼쪽 위 칸이 0이어서 0을 통로, 1을 벽으로 읽었습니다. 반대로 읽으려면 --wall 0 옵션을 쓰세요
    .window = 왼쪽 위 칸이 0이어서 0을 통로, 1을 벽으로 읽었습니다
note-walled-start = 출발점이 벽 속에 있어 탈출할 수 없습니다. 0/1 맵에서 1이 벽이면 --wall 1, 0이 벽이면 --wall 0 옵션을 쓰세요
    .window = 출발점이 벽 속에 있어 탈출할 수 없습니다
note-zero-as-floor = { $cell } 등에 있는 숫자 0을 알파벳 O(통로)로 읽었습니다

## 기호의 역할

role-wall = 벽
role-floor = 통로
role-start = 출발점
role-exit = 출구
role-lever = 레버
role-key = 열쇠
role-door = 문
role-cost = 비용
role-rock = 암반
role-ice = 얼음
role-switch = 스위치
role-shut-gate = 닫힌 차단문
role-open-gate = 열린 차단문

## 형식마다 기호의 뜻

format-letters = S 출발점, L 레버, E 출구, O 통로, X 벽
format-zero-one = 0과 1로 된 지도
format-seven-numbers = n m x y r c k
format-digits = 0 통로, 1 벽, 2 출발점, 3 출구
format-hash = # 벽, . 통로, S 출발점, E 또는 G 출구
format-a-to-b = # 벽, . 또는 공백 통로, A 출발점, B 출구
format-keys = # 벽, . 통로, @ 출발점, ! 레버, > 출구, a~p 열쇠, A~P 문. 출구가 없으면 모두 모으기
format-tiles = # 벽, . 통로, @ 출발점, ! 레버, > 출구, a~p 열쇠, A~P 문, 0~9 비용, % 암반, ~ 얼음, & 스위치, = 닫힌 차단문, _ 열린 차단문
format-costs = 각 칸의 비용(0~9)
format-baekjoon-1194 = # 벽, . 통로, 0 출발점, 1 출구, a~f 열쇠, A~F 문
format-pacman = % 벽, P 출발점, 점은 모두 방문
format-moving-ai = . G S 통로, @ O T W 벽
format-blocks = 네모는 벽, 공백은 통로
format-thin-walls = 선 사이가 방이며, 답은 방에서 방으로 옮긴 횟수
format-grid = 격자의 모양을 보고 기호의 역할을 정함
format-baekjoon-2178 = 1 통로, 0 벽
format-baekjoon-2206 = 0 통로, 1 벽. 벽을 하나까지 부술 수 있음
format-baekjoon-1261 = 0 빈 방, 1 벽. 답은 부순 벽의 개수
format-baekjoon-4485 = 각 칸의 비용(출발 칸 포함)
format-programmers-169199 = R 출발점, G 출구, D 벽. 바닥은 모두 얼음
format-picture = 벽은 한 가지 색, 다른 색의 경로나 점은 통로
