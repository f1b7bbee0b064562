## 이름

game-name = 미로 탈출
rule-shortest = 최단 거리
rule-lever = 레버 당기고 탈출
rule-exact = 정확히 k번 이동
way = { $way ->
        [d] 아래쪽
        [l] 왼쪽
        [r] 오른쪽
       *[u] 위쪽
    }
moves-made = { $moves }번 이동
title-own = { $title }
title-example = { $rule } · 예제 { $number }
title-seed = { $rule } · { $size } · 시드 { $seed }
title-plain = { $rule } · { $size }

## 버튼

button-menu = 메뉴
button-language = English
button-fullscreen = 전체 화면
button-help = 도움말
button-close = 닫기
button-quit = 끝내기
button-resume = 이어 하기
button-play-game = 시작
button-title = 첫 화면
pause-maze = 이 미로
pause-priced = { $label } (−{ $price })
pause-tools = 도구
pause-options = 옵션
button-try-again = 다시 도전
button-next-example = 다음 예제
button-review = 복기
button-smaller = 더 작은 미로
button-larger = 더 큰 미로
button-zoom-in = 확대
button-zoom-out = 축소
button-whole-maze = 미로 전체 보기
choose-by-keys = 선택
button-solve = 최단 경로
button-skip = 건너뛰기
button-hide = 숨기기
button-hint = 힌트
button-undo = 실행 취소
button-redo = 다시 실행
button-restart = 처음부터
button-new = 새 미로
button-zoom = 확대
button-claim = 탈출 불가!
button-race = 경주
button-box = 명령어 입력
button-erase = 지우기
button-paste = 붙여넣기
button-walk = 실행

## 메뉴

menu-tagline = 출구를 찾기는 쉽습니다. 가장 좋은 길은요?
menu-more = 더 보기
menu-about-more = 만들기, 열기, 설정
menu-about-settings = 테마, 소리, 키
menu-about-open = 파일이나 테스트 케이스
menu-games = 최근 게임
problems = 코딩 테스트 문제
menu-about-problems = 풀어 보기, 내 코드 채점
problems-own = 직접 만든 테스트 케이스나 풀이가 있나요? 어느 화면에서든 붙여 넣으세요.
menu-about-shortest = 가장 적게 움직여 출구에 도착하세요. 가까워 보이는 길이 꼭 빠른 길은 아닙니다.
menu-about-lever = 레버를 당겨야 출구가 열립니다. 레버까지, 그리고 출구까지의 길을 계획하세요.
menu-about-exact = 정확히 k번 움직여 출구에서 멈추세요. 사전 순으로 가장 빠른 명령어가 정답입니다.
menu-about-classroom = 탐색 과정 들여다보기
menu-about-design = 열한 가지 방법으로 만들기
menu-game = { $title } · { $moves }번 이동
menu-examples = 프로그래머스 { $problem }번 공식 예제
menu-example = 예제 { $number }

## 걷는 동안

goal-exit = { $exits ->
        [1] 출구로 가세요
       *[other] 아무 출구로나 가세요
    }
goal-exit-open = 출구가 열렸습니다!
count-unit = 이동
count-unit-cost = 비용
count-par = / 기준 { $par }
count-exactly = / 정확히 { $k }번
count-spare = { $moves ->
        [0] 마지막 층
       *[other] 여유 { $moves }
    }
goal-lever = { $levers ->
        [1] { $pulled ->
            [0] 레버를 당기세요
           *[other] 마지막 레버를 당기세요
        }
       *[other] { $pulled ->
            [0] 레버 { $levers }개를 당기세요
           *[other] 레버 { $levers }개를 더 당기세요
        }
    }
goal-collect-name = 모두 모으기
goal-collect = { $things ->
        [0] 남은 이동을 쓰세요
       *[other] 모을 것 { $things }개
    }
goal-about-collect = 출구가 없습니다. 되도록 적게 움직여 { $keys ->
        [0] 레버를 모두 당기세요.
       *[other] { $levers ->
            [0] 열쇠를 색마다 하나씩 모으세요.
           *[other] 레버를 모두 당기고 열쇠를 색마다 하나씩 모으세요.
        }
    }
goal-about-exact-collect = k번 안에 모두 모으세요. d(아래), l(왼쪽), r(오른쪽), u(위) 순서로 가장 빠른 명령어가 정답입니다.
goal-about-shortest = 되도록 적게 움직이세요.
goal-about-cost = 비용을 되도록 줄이세요. 보통 칸은 비용이 1이라, 돌아가는 길이 더 쌀 수도 있습니다.
rule-of-mud = 진흙에 들어가면 적힌 숫자만큼 비용이 듭니다.
rule-of-free-ground = 0이 적힌 칸은 비용이 들지 않습니다.
rule-of-ice = 얼음이 끝나거나 막힐 때까지 미끄러지며, 이동 한 번으로 셉니다.
rule-of-exit-on-ice = 출구 위에서 멈춰야 합니다.
rule-of-switch = 스위치를 밟을 때마다 모든 차단문이 열리거나 닫힙니다.
rule-of-gate = 스위치가 없으면 차단문은 움직이지 않습니다.
rule-of-digs = 금이 간 벽으로 움직이면 벽을 팝니다. 지나가면 다시 막힙니다.
rule-of-rock = 암반은 팔 수 없습니다.
goal-about-lever = 레버를 모두 밟아 출구를 연 다음 탈출하세요. 적게 움직일수록 좋습니다.
goal-about-exact = 마지막 이동이 출구에서 끝나야 합니다. d(아래), l(왼쪽), r(오른쪽), u(위) 순서로 가장 빠른 명령어가 정답입니다.
locked = 출구가 잠겨 있습니다
locked-text = { $levers ->
        [1] 레버를 당겨야 열립니다.
       *[other] 레버를 모두 당겨야 열립니다.
    } 그 전에는 보통 통로처럼 지나갈 수 있습니다.
claim-wrong = 아니요, 나가는 길이 있습니다
claim-wrong-text = 출발점에서 탈출할 수 있는 미로입니다. 잘못 짚었으니 별 하나가 깎입니다.

hint-how-far = 여기서 { $moves }번 이동하면 탈출합니다. 힌트를 한 번 더 누르면 방향을 알려 드립니다.
hint-which-way = 여기서 { $moves }번 이동하면 탈출합니다. { way }으로 가세요.
hint-already-lost = 이미 기준보다 { $lost }만큼 뒤처졌습니다. 되돌리면 되찾을 수 있습니다.
hint-how-far-cost = 여기서부터 최소 비용은 { $cost }입니다(이동 { $moves }번). 힌트를 한 번 더 누르면 방향을 알려 드립니다.
hint-which-way-cost = 여기서부터 최소 비용은 { $cost }입니다(이동 { $moves }번). { way }으로 가세요.
stuck = 갇혔습니다
stuck-text = { $number }번째 이동 뒤로는 나갈 길이 없었습니다.
stuck-go-back = { $number }번째 이동 전으로 돌아가기
hint-go-back = { $number }번째 글자가 정답과 다릅니다. 거기까지 되돌리거나, 힌트를 한 번 더 눌러 맞는 글자를 확인하세요.
hint-right-letter = { $number }번째 글자는 { $way }입니다. 화살표가 가리키는 { way }입니다.
hint-no-way-out = 어떻게 움직여도 탈출할 수 없습니다. 힌트를 한 번 더 누르면 이유를 알려 드립니다.

exact-lost-at = { $number }번째 이동으로 출구를 놓쳤습니다
exact-lost-from-start = 출구에서 멈출 방법이 없습니다

why-cut-off = 가야 할 곳이 벽이나 잠긴 문에 막혀 있습니다. 갈 수 있는 칸을 모두 탐색해도 닿지 않습니다.
why-no-route = 할 수 있는 이동을 모두 해 보아도 탈출할 수 없습니다.
why-too-far = 너무 멉니다. 탈출하려면 { $needed }번 더 움직여야 하는데 { $left }번만 남았습니다.
why-parity = 홀짝이 맞지 않습니다. { $left }번 중 { $needed }번을 쓰면 { $spare }번이 남는데, 남는 이동은 갔다가 돌아오며 두 번씩만 쓸 수 있습니다.
why-no-room = 이동 횟수가 남았는데 움직일 칸이 없습니다.
judges-answer = 제출할 답은 { $answer }입니다.
answer-is = 답은 { $answer }입니다.
judges-answer-rooms = 방에서 방으로 옮긴 횟수로 세면 답은 { $answer }입니다.
judges-answer-cells = 이 문제는 양 끝을 포함한 칸 수를 세므로 제출할 답은 { $answer }입니다.
judges-answer-cells-cost = 문제에서는 출발점의 비용도 더하므로 답은 { $answer }입니다.

box-title = 명령어 입력
box-about = d, l, r, u를 입력하거나 붙여 넣으세요. Enter를 누르면 출발점부터 걷습니다.
box-count = { $letters }글자
box-only-dlru = d, l, r, u만 입력할 수 있습니다.
box-nothing-to-paste = 붙여 넣을 글이 없습니다.
box-too-long = { $letters }글자를 입력했지만 { $moves }번 이동하면 끝납니다.

## 경로 보기와 경주

reveal-searching = 탐색 중…
reveal-to-lever = 레버를 찾아 한 겹씩 퍼져 나갑니다. 숫자는 그 칸까지의 최소 이동 횟수입니다.
reveal-to-key = 열쇠를 찾아 한 겹씩 퍼져 나갑니다. 잠긴 문은 지나가지 못합니다.
reveal-everywhere = 갈 수 있는 데까지 한 겹씩 퍼져 나갑니다.
reveal-by-cost = { $leg ->
        [0] 비용이 적은 칸부터 퍼져 나갑니다. 숫자는 그 칸까지의 최소 비용입니다.
       *[other] 거기서 새로 탐색합니다. 숫자는 지금까지 든 비용에 이어서 셉니다.
    }
reveal-to-exit = { $leg ->
        [0] 출구를 찾아 한 겹씩 퍼져 나갑니다. 숫자는 그 칸까지의 최소 이동 횟수입니다.
       *[other] 이제 거기서 출구까지 새로 탐색합니다. 지나온 칸도 다시 지날 수 있습니다.
    }
reveal-found = 최단 경로: { $moves }번 이동
reveal-ties = 길이가 같은 다른 길도 똑같이 정답입니다.
reveal-found-cost = 최단 경로: 비용 { $cost } (이동 { $moves }번)
reveal-ties-cost = 비용이 같은 다른 길도 똑같이 정답입니다.
reveal-exact-text = 매번 d, l, r, u 중에서 출구에 닿을 수 있는 첫 글자를 고릅니다.
reveal-none = 탈출 불가: { $answer }
reveal-no-way-out = 탈출 불가
reveal-parity-marks = 마지막 이동은 도달한 칸으로 표시된 곳에서만 끝날 수 있습니다.
race-score = 경주: 나 { $you }, 유령 { $ghost }

badge-locked = 잠김: 레버부터 당기세요
badge-too-far = 너무 멀어졌어요
badge-stuck = { $number }번째 이동에서 갇힘
badge-cut-off = 갈 수 없는 곳
badge-lever = 레버
badge-key = 열쇠
badge-exit = 출구
badge-letter = { $number }번째 글자
legend-trail = 내 경로

## 비교

end-perfect = 완벽해요!
end-over-par = 기준보다 { $lost } 많음
end-world = { $world }: 별 { $all }개 중 { $won }개
end-run-over = 여유 이동을 다 썼습니다
end-claimed = 맞았습니다!
end-out-of-moves = 탈출 실패
end-later-string = 사전 순으로 첫째는 아닙니다
end-claimed-text = 탈출할 수 없는 미로입니다.
end-with-hint = 힌트를 본 기록입니다
end-with-wrong-claim = 탈출 불가를 잘못 외친 기록입니다
end-with-reveal = { $hint ->
        [0] 최단 경로를 본 뒤의 기록입니다
       *[other] 힌트와 최단 경로를 본 기록입니다
    }
end-you = { $you }번 움직였고, 기준은 { $par }번입니다.
end-you-cost = 든 비용은 { $you }, 기준은 { $par }입니다.
end-in-cells = 문제처럼 칸 수로 세면 나는 { $you }칸, 최단은 { $best }칸.
end-your-string = 내 명령어
end-answer-string = 가장 빠른 명령어
end-differs = { $number }번째 글자부터 정답과 다릅니다
review-all = 우회 구간 { $detours }곳에서 기준을 { $lost } 넘겼습니다
review-best-differs = 최단 경로 (다른 곳만)
review-fork = 우회 구간 { $number }/{ $detours }: { $lost }번 낭비
review-fork-cost = 우회 구간 { $number }/{ $detours }: 비용 { $lost } 낭비
review-letter = { $number }번째 글자는 { $way }({ way })입니다
review-yours = 나: { $moves }번 이동
review-yours-cost = 나: 비용 { $cost }
review-better = 더 좋은 길: { $moves }번 이동
review-better-cost = 더 좋은 길: 비용 { $cost }
review-came-back = 결국 제자리로 돌아왔습니다.
review-first = 하나씩 보기
review-retry = 여기서부터 다시
button-previous = 이전
button-next = 다음

## 도움말

help-title = 게임 방법
help-walking = 되도록 적게 움직여(진흙이 있으면 적은 비용으로) 출구까지 가세요. 벽에 부딪힌 것은 이동으로 세지 않습니다.
help-lever = 순서와 상관없이 레버를 모두 밟으면 출구가 열립니다. 그 전까지 출구는 보통 통로와 같습니다.
help-keys = 열쇠는 글자가 같은 문을 모두 열고, 없어지지 않습니다. 출구가 없는 미로에서는 레버와 열쇠를 모두 모으세요.
help-tiles = 진흙은 적힌 만큼 비용이 들고, 얼음에서는 미끄러지고, 스위치는 차단문을 여닫습니다. 곡괭이가 있으면 금이 간 벽을 파고 들어갑니다.
help-exact = '정확히 k번 이동'에서는 움직인 방향이 d, l, r, u 명령어가 됩니다. k번째 이동이 출구에서 끝나는 명령어 중 사전 순으로 가장 빠른 것을 찾으세요.
help-best-route = 유령이 최단 경로를 걷습니다. 내가 걸은 실선과 갈라지는 곳만 점선으로 보입니다.
help-stars = 기준은 최단 경로의 이동 횟수나 비용입니다. 기준에 맞추면 별 세 개, 4분의 1 이하로 넘기면 두 개, 탈출만 해도 한 개입니다.

help-key-move = 이동. 누르고 있으면 계속 이동. W A S D도 가능 ('정확히 k번'에서는 d l r u)
help-key-focus = 버튼 고르기
help-key-press = 고른 버튼 누르기
help-key-paste = 복사한 미로, 파일, 스크린샷 열기
help-key-open = 파일 열기
help-key-solve = 최단 경로 보기. 다시 누르면 건너뛰기, 숨기기
help-key-hint = 힌트: 남은 거리, 그다음에는 방향
help-key-undo = 실행 취소와 다시 실행. 새 미로도 취소할 수 있음
help-key-restart = 처음부터, 다음 레벨이나 새 미로
help-key-claim = 탈출할 수 없다고 선언하기
help-key-box = 명령어를 입력하거나 붙여 넣기
help-key-review = 돌아간 곳 복기하기, 최단 경로와 경주하기
help-key-retry = 탈출한 뒤, 돌아간 곳부터 다시 하기
help-key-level = 레벨 고르기. 모두 열려 있음
help-key-play-level = 고른 레벨 시작
help-key-day = 날짜 고르기
help-key-month = 이전 달, 다음 달
help-key-play-day = 그날의 미로 시작
help-key-zoom = 확대, 축소, 미로 전체 보기
help-gamepad = 게임패드: 십자키나 스틱으로 이동. 오른쪽 버튼은 실행 취소, 왼쪽은 힌트, 위는 최단 경로, 아래는 계속하기나 화면의 버튼 쓰기. 어깨 버튼은 처음부터와 복기, Start는 메뉴.
help-pointer = 마우스나 손가락으로 탐험가를 끌거나 같은 줄의 칸을 누르면 걷습니다. 다른 곳을 끌면 화면이 움직이고, 휠을 돌리면 확대됩니다. 화면에 보이는 키는 모두 버튼이기도 합니다.
