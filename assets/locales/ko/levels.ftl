## 레벨 지도, 오늘의 미로, 무한 모드

levels = 레벨
levels-stars = 별 { $all }개 중 { $won }개
levels-best = 최적 경로: { $moves }번 이동
levels-best-cost = 최적 경로: 비용 { $cost }
levels-no-spoiler = 아직 깨지 않았습니다
title-level = 레벨 { $number }: { $title }
title-daily = 오늘의 미로 · { $date }
title-endless = 무한 모드 · { $stage }단계
daily = 오늘의 미로
daily-streak = { $days ->
        [0] 날마다 새 미로
       *[other] { $days }일 연속 성공
    }
endless = 무한 모드
endless-stage = { $stage }단계
button-next-level = 다음 레벨
button-next-stage = 다음 단계
button-your-best = 내 최고 기록: { $moves }번
button-your-best-cost = 내 최고 기록: 비용 { $cost }

chapter-first-steps = 첫걸음
chapter-levers = 레버
chapter-exactly-k = 정확히 k번
chapter-order = 어느 레버부터?
chapter-keys = 열쇠와 문
chapter-twists = 색다른 미로

## 첫걸음

level-walk = 걷기
level-walk-idea = 방향키를 누르거나 탐험가를 끌어 보세요.
level-dead-ends = 막다른 길
level-dead-ends-idea = 길을 잘못 들었나요? { $undo } 키로 한 칸씩 무를 수 있습니다.
level-two-ways = 두 갈래 길
level-two-ways-idea = 더 짧은 길만 별 세 개입니다. { $solve } 키를 누르면 보여 드립니다.
level-long-way = 급할수록 돌아가라
level-long-way-idea = 출구 쪽으로 난 길을 너무 믿지 마세요.
level-open-floor = 넓은 방
level-open-floor-idea = 길이가 같은 길이 여럿입니다. 최단 경로라면 어느 것이든 만점입니다.
level-walled-in = 갇혔나?
level-walled-in-idea = 나갈 수 없는 미로도 있습니다. 확실하다면 { $claim } 키를 누르세요.

## 레버

level-lever = 레버
level-lever-idea = 레버를 밟으면 출구가 열립니다.
level-past-the-exit = 출구를 지나서
level-past-the-exit-idea = 잠긴 출구는 보통 통로와 같아서 지나갈 수 있습니다.
level-back-through-the-start = 반대편
level-back-through-the-start-idea = 레버와 출구가 서로 반대편에 있습니다. 꼭 온 길로 돌아가야 할까요?
level-there-and-round = 갔다가 돌아서
level-there-and-round-idea = 출구는 가깝지만 갈 길은 멉니다.
level-two-legs = 두 구간
level-two-legs-idea = 레버까지의 길을 정하고, 거기서부터 다시 계획하세요.
level-out-of-reach = 걷기 전에 살펴보기
level-out-of-reach-idea = 출구까지는 쉽게 갈 수 있습니다. 그것으로 충분할까요?

## 정확히 k번

level-no-spare = 남는 이동 없이
level-no-spare-idea = 움직인 방향이 명령어가 됩니다. d, l, r, u 순서로 가장 빠른 것을 찾으세요.
level-two-to-spare = 두 번 남으면
level-two-to-spare-idea = 한 칸 되돌아가면 두 번을 쓸 수 있습니다. l이 r보다 앞서니 일찍 쓰세요.
level-down-first = 아래부터
level-down-first-idea = 도착할 수 있는 한, 남는 이동은 d에 먼저 쓰고 다음으로 l에 쓰세요.
level-parity = 홀과 짝
level-parity-idea = 남는 이동은 두 번씩만 쓸 수 있습니다. 걷기 전에 세어 보세요.
level-other-exit = 다른 출구
level-other-exit-idea = 움직일 때마다 바닥 색이 바뀝니다. 일곱 번째에 설 수 있는 출구는 어느 쪽일까요?
level-lever-last = 서두르지 말고
level-lever-last-idea = 레버는 꼭 당겨야 하지만, 언제 당길지는 사전 순이 정합니다.

## 어느 레버부터?

level-two-levers = 레버 두 개
level-two-levers-idea = 둘 다 당기세요. 순서는 자유지만 한쪽이 더 짧습니다.
level-nearest-first = 가까운 것부터?
level-nearest-first-idea = 가장 가까운 레버를 나중으로 미루는 편이 나을 때도 있습니다.
level-on-the-way = 가는 길에
level-on-the-way-idea = 때를 잘 맞추면 거의 공짜로 당길 수 있는 레버도 있습니다.
level-round-trip = 네 귀퉁이
level-round-trip-idea = 순서는 24가지지만 세어 볼 만한 것은 몇 개뿐입니다.
level-end-near-the-exit = 거꾸로 생각하기
level-end-near-the-exit-idea = 마지막에 당길 레버부터 정하세요.
level-five-levers = 레버 다섯 개
level-five-levers-idea = 순서가 120가지입니다. 가까운 레버끼리 묶어 보세요.

## 열쇠와 문

level-key = 열쇠
level-key-idea = 글자가 같은 열쇠를 얻으면 문이 열립니다.
level-one-key-many-doors = 열쇠 하나, 문 여럿
level-one-key-many-doors-idea = 열쇠는 없어지지 않습니다. 그렇다고 문을 다 지날 필요는 없습니다.
level-key-behind-door = 문 뒤의 열쇠
level-key-behind-door-idea = 열쇠 하나가 다음 열쇠로 이어집니다.
level-not-worth-it = 다녀올 만할까?
level-not-worth-it-idea = 열쇠를 꼭 주울 필요는 없습니다. 얼마나 아끼는지 세어 보세요.
level-shortcut = 지름길
level-shortcut-idea = 열쇠 없이? 하나만? 아니면 둘 다?
level-locked-in = 잠겼나?
level-locked-in-idea = 문마다 열쇠가 어디 있는지 거꾸로 따라가 보세요.

## 색다른 미로

level-three-exits = 출구 세 개
level-three-exits-idea = 어느 출구로 나가도 됩니다. 가까워 보인다고 가까운 것은 아닙니다.
level-no-exit = 출구 없는 미로
level-no-exit-idea = 마지막 레버를 당기면 끝입니다. 돌아올 필요가 없습니다.
level-gather = 모두 모으기
level-gather-idea = 여기서는 열쇠도 모두 모아야 합니다.
level-any-parity = 홀이든 짝이든
level-any-parity-idea = 멈춰야 할 출구가 없으니 남는 이동이 홀수여도 됩니다.
level-fog = 안개
level-fog-idea = 먼저 둘러보세요. 그런 다음 처음부터, 기억을 더듬어 가장 좋은 길로 걸어 보세요.
level-everything = 한꺼번에
level-everything-idea = 레버 셋, 열쇠 셋, 출구 둘. 천천히 생각하세요.
