## 만들 수 없는 미로

maze-no-cells = 미로가 비어 있습니다. 행과 열이 하나 이상 있어야 합니다
maze-no-start = 출발점이 없습니다. 한 칸을 S로 표시하거나 --from 행,열 옵션을 쓰세요
maze-no-exit = 출구가 없습니다. 한 칸을 E로 표시하거나 --to 행,열 옵션을 쓰세요
maze-no-goal = 목표가 없습니다. 출구가 없는 미로에는 모을 레버나 열쇠가 있어야 합니다
maze-start-in-door = 출발점 { $cell } 칸이 문입니다
maze-start-off = 출발점 { $cell } 위치가 { $size } 격자 밖입니다. 행과 열은 1부터 셉니다
maze-exit-off = 출구 { $cell } 위치가 { $size } 격자 밖입니다. 행과 열은 1부터 셉니다
maze-cell-off = { $cell } 칸이 { $size } 격자 밖입니다
maze-too-small = { $size } 미로는 너무 작아서 출발점과 출구, 레버, 열쇠, 문을 모두 놓을 수 없습니다

## 한도

limit-side = 미로가 너무 큽니다. 한 변의 한도는 { $limit }칸입니다
limit-cells = 미로가 너무 큽니다. 한도는 { $limit }칸(4097x4097)입니다
limit-moves = k가 너무 큽니다. 한도는 { $limit }번입니다
limit-items = { $cell } 칸의 레버나 열쇠부터 한도를 넘습니다. 레버 수와 열쇠 색 수를 합쳐 { $limit }개까지 놓을 수 있습니다
limit-items-asked = 레버와 열쇠가 너무 많습니다. 합쳐서 { $limit }개까지 놓을 수 있습니다
limit-doors = { $cell } 칸의 열쇠나 문부터 한도를 넘습니다. 열쇠와 문은 { $limit }칸까지 놓을 수 있습니다
limit-states = 미로 크기에 비해 레버와 열쇠가 너무 많습니다. 하나 늘 때마다 탐색할 상태가 두 배가 되며, 한도는 { $limit }(2^27)개입니다
limit-file = 파일이 너무 큽니다. 한도는 { $limit } MiB입니다

## 이동

walk-not-a-move = { $number }번째 글자가 '{ $symbol }'입니다. d, l, r, u만 쓸 수 있습니다
walk-into-wall = { $number }번째 이동({ $letter })은 { $cell }에서 벽에 부딪힙니다
walk-into-door = { $number }번째 이동({ $letter })이 { $cell } 칸에서 열쇠 없이 문에 부딪힙니다
walk-off-grid = { $number }번째 이동({ $letter })은 { $cell }에서 격자를 벗어납니다

## 미로로 읽을 수 없는 글

read-placed =
    { $place }: { $cause }
    { $excerpt }
read-at-cell = { $row }행 { $col }열
read-at-line = { $line }번째 줄 { $col }번째 글자
read-not-text = 텍스트 파일이 아닙니다. 미로를 일반 텍스트로 저장해 주세요
read-empty = 입력이 비어 있습니다. 행이 하나도 없습니다
read-ragged = 행의 길이가 서로 다릅니다. { $expected }칸이어야 하는데 이 행은 { $found }칸입니다
read-not-a-letter = '{ $symbol }' 문자는 미로 기호가 아닙니다. S(출발점), L(레버), E(출구), O(통로), X(벽)를 쓰세요
read-not-a-digit = '{ $symbol }' 문자는 미로 기호가 아닙니다. 0/1 맵에는 0과 1만 쓸 수 있습니다
read-not-a-sign = '{ $symbol }' 문자는 미로 기호가 아닙니다. "symbols: keys"에서는 @(출발점), !(레버), >(출구), .(통로), #(벽), a~p(열쇠), A~P(문)를 쓰세요
read-bad-symbols = "symbols"에는 "keys"만 쓸 수 있습니다
read-unwanted-exit = "exit: none"이라고 적혀 있는데 { $cell } 칸에 출구가 있습니다
read-second-start = 출발점이 또 있습니다. 출발점은 하나여야 하는데 { $first }에 이미 있습니다
read-start-in-wall = 출발점 { $cell } 칸은 벽입니다
read-exit-in-wall = 출구 { $cell } 칸은 벽입니다
read-unexpected = 여기에는 '{ $symbol }' 문자가 올 수 없습니다. 행은 "SOE" 같은 문자열이나 [1,0,1] 같은 배열로 씁니다
read-long-cell = 한 칸에는 0이나 1 하나만 쓰고, 칸 사이는 쉼표로 나눠 주세요
read-unclosed-string = 따옴표가 닫히지 않았습니다
read-unclosed-array = 배열을 닫는 괄호 없이 글이 끝났습니다
read-after-array = 배열 뒤에 다른 내용이 있습니다. 미로는 하나만 넣어 주세요
read-not-seven = n m x y r c k 일곱 개의 수가 필요한데 { $count }개가 있습니다
read-bad-moves = 이동 횟수 k는 0 이상의 정수여야 합니다
read-bad-unit = 단위는 "moves" 또는 "cells"여야 합니다
read-bad-cell = 칸은 2,5처럼 행,열 순서로 쓰고 1부터 셉니다
read-repeated = "{ $name }" 항목이 두 번 나옵니다

## 읽으면서 짐작한 것

note-blank-lines = 행 사이의 빈 줄은 건너뛰고 모든 행을 하나의 미로로 읽었습니다
note-one-as-wall = 왼쪽 위 칸이 0이어서 0을 통로, 1을 벽으로 읽었습니다. 반대로 읽으려면 --wall 0 옵션을 쓰세요
note-unknown-name = "{ $name }:" 줄은 건너뛰었습니다. 쓸 수 있는 이름은 title, moves, unit, symbols, start, exit입니다
note-walled-start = 출발점이 벽 속에 있어 탈출할 수 없습니다. 0/1 맵에서 1이 벽이면 --wall 1, 0이 벽이면 --wall 0 옵션을 쓰세요
note-zero-as-floor = { $cell } 등에 있는 숫자 0을 알파벳 O(통로)로 읽었습니다
