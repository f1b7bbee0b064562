## 레벨 지도, 오늘의 미로, 무한 모드

levels-stars = 별 { $all }개 중 { $won }개
map = 지도
map-world = { $number }  { $name }
title-level = { $number }  { $title }
title-daily = 오늘의 미로 { $number }호
title-floor = 무한 모드 · 지하 { $depth }층
title-endless = 무한 모드 · { $stage }단계
daily = 오늘의 미로
daily-calendar = 달력
daily-rules = 누구에게나 같은 미로가 나오고, 월요일부터 일요일까지 점점 어려워집니다. 처음 탈출한 기록만 남으니 출구를 밟기 전에 잘 따져 보세요.
daily-difficulty = 난이도
daily-play-again = 연습으로 다시 하기
daily-first-finish = 기록은 첫 탈출만 남습니다: { $result }
daily-streak-now = { $days ->
        [0] 달력에 기록했습니다
       *[other] { $days }일 연속 성공
    }
daily-copied = 결과를 복사했습니다. 길은 드러나지 않으니 어디든 붙여 넣으세요.
daily-month = { $year }년 { $month }월
daily-weekday = { $day ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
daily-earlier = 이전 달
daily-later = 다음 달
button-copy-result = 결과 복사
daily-streak = { $days ->
        [0] 날마다 새 미로
       *[other] { $days }일 연속 성공
    }
endless = 무한 모드
endless-best = { $depth ->
        [0] 어디까지 내려갈까요?
       *[other] 최고 기록: 지하 { $depth }층
    }
endless-old-stage = 예전 무한 모드 기록: { $stage }단계
endless-invite = 어디까지 내려갈 수 있을까요?
endless-over = 지하 { $depth }층에서 여유 이동을 다 썼습니다
endless-under-way = 다음은 지하 { $depth }층, 여유 이동 { $purse }번
endless-rule-purse = 여유 이동 { $purse }번을 가지고 출발합니다. 기준을 넘긴 만큼 줄어들고, 다 떨어지면 끝납니다.
endless-rule-perfect = 한 층을 완벽하게 깨면 { $bonus }번을 더 얻습니다. 내려갈수록 새로운 지형이 나옵니다.
endless-rule-help = 힌트를 보면 여유 이동이 { $hint }번, 최단 경로를 보면 { $route }번 줄어듭니다.
endless-start = 새로 내려가기
endless-purse-change = 여유 이동: { $before } → { $after }
button-next-floor = 내려가기
button-end-run = 도전 마치기
button-next-world = 다음 구역
button-next-level = 다음 레벨
button-your-best = 내 최고 기록: { $moves }번
button-your-best-cost = 내 최고 기록: 비용 { $cost }

chapter-first-steps = 광산 입구
chapter-mud = 진흙 늪
chapter-levers = 레버 갱도
chapter-digging = 곡괭이 채석장
chapter-keys = 열쇠 금고
chapter-ice = 미끄러운 빙하
chapter-order = 레버 갈림길
chapter-gates = 수정 관문
chapter-exactly-k = 걸음을 세는 전당
chapter-twists = 별난 버섯 동굴
chapter-deep = 용암 심층
chapter-old-workings = 옛 갱도

## 광산 입구

level-walk = 걷기
level-walk-idea = 방향키를 누르거나 탐험가를 끌어서 출구까지 가세요.
level-two-ways = 두 갈래 길
level-two-ways-idea = 기준은 나가는 데 필요한 최소 이동 수입니다. 기준에 맞추면 별 세 개!
level-dead-ends = 막다른 길
level-dead-ends-idea = 길을 잘못 들었나요? { $undo } 키로 한 칸씩 되돌릴 수 있습니다.
level-close-call = 간발의 차
level-close-call-idea = 한쪽 길은 기준에 딱 맞고, 다른 쪽은 두 걸음이 더 듭니다.
level-wrong-foot = 첫 단추
level-wrong-foot-idea = 첫걸음이 중요합니다. 도저히 모르겠다면 { $solve } 키로 최단 경로를 보세요.

## 진흙 늪

level-puddle = 진흙탕
level-puddle-idea = 진흙을 밟으면 적힌 숫자만큼 비용이 듭니다. 기준은 가장 적은 총비용입니다.
level-wade-in = 첨벙첨벙
level-wade-in-idea = 신발을 아끼려다 더 고생할 수도 있습니다.
level-ford = 여울목
level-ford-idea = 건너기 쉬운 곳을 찾아 어디까지 걸어갈까요?
level-shallows = 얕은 진흙
level-shallows-idea = 진흙이 몇 칸인지보다 비용의 합이 중요합니다.
level-ring-road = 순환 도로
level-ring-road-idea = 0이 적힌 칸은 아무리 걸어도 비용이 들지 않습니다.
level-snail = 달팽이 집
level-snail-idea = 껍데기를 다 돌기에는 너무 멉니다. 어디서 가로지르는 것이 좋을까요?
level-toll-roads = 통행료
level-toll-roads-idea = 내는 것보다 아끼는 것이 많을 때만 지나가세요.
level-home-stretch = 마지막 고비
level-home-stretch-idea = 출구가 눈앞에 보여도 끝까지 세어 보세요.

## 레버 갱도

level-lever = 레버
level-lever-idea = 레버를 밟아야 잠긴 출구가 열립니다.
level-past-the-exit = 출구를 지나서
level-past-the-exit-idea = 잠긴 출구는 보통 통로와 같아서 지나갈 수 있습니다.
level-back-through-the-start = 반대편
level-back-through-the-start-idea = 레버를 당긴 뒤에 꼭 온 길로 돌아가야 할까요?
level-out-of-reach = 걷기 전에 살펴보기
level-out-of-reach-idea = 나갈 길이 있을까요? 없다고 확신하면 { $claim } 키를 누르세요.
level-there-and-on = 내친걸음
level-there-and-on-idea = 레버까지 가는 길과 거기서 나오는 길을 한꺼번에 계획하세요.
level-pay-twice = 왕복 요금
level-pay-twice-idea = 진흙은 돌아올 때도 똑같이 비용이 듭니다.

## 곡괭이 채석장

level-crack = 갈라진 벽
level-crack-idea = 금이 간 벽 쪽으로 누르면 벽을 팝니다. 기회는 한 번이고, 지나가면 다시 막힙니다.
level-thin-spot = 얇은 곳
level-thin-spot-idea = 한 번에 한 칸만 팝니다. 갇혔다면 { $undo } 키로 되돌리세요.
level-three-walls = 벽 세 개
level-three-walls-idea = 한 번만 팔 수 있습니다. 가장 방해가 되는 벽은 어느 것일까요?
level-back-to-back = 등을 맞대고
level-back-to-back-idea = 출구는 암반 바로 뒤에 있습니다. 한 번의 기회를 어디에 쓸까요?
level-save-it = 아껴 두기
level-save-it-idea = 파기 전에, 돌아갈 수 없는 벽부터 찾아보세요.
level-stone-cross = 십자 바위
level-stone-cross-idea = 두 번 팔 수 있습니다. 어느 쪽으로 돌아야 덜 걸을까요?
level-spare-dig = 남는 한 번
level-spare-dig-idea = 한 번은 꼭 써야 합니다. 남는 한 번을 값지게 쓰세요.
level-tunnel = 땅굴
level-tunnel-idea = 잇달아 파면 땅굴이 됩니다. 몇 번을 남겨야 할지 따져 보세요.

## 열쇠 금고

level-key = 열쇠
level-key-idea = 열쇠는 글자가 같은 문을 모두 엽니다. 써도 없어지지 않습니다.
level-key-behind-door = 문 뒤의 열쇠
level-key-behind-door-idea = 열쇠 하나가 다음 열쇠로 이어집니다.
level-not-worth-it = 다녀올 만할까?
level-not-worth-it-idea = 열쇠를 꼭 주울 필요는 없습니다. 얼마나 아끼는지 세어 보세요.
level-three-rooms = 세 개의 방
level-three-rooms-idea = 열쇠 셋은 모두 문 뒤에 있고, 벽은 한 번만 팝니다. 나갈 길이 있을까요?
level-shortcut = 지름길
level-shortcut-idea = 열쇠 없이? 하나만? 아니면 둘 다?
level-locked-in = 잠겼나?
level-locked-in-idea = 문마다 열쇠가 어디 있는지 따라가 보세요. 나갈 길이 있을까요?
level-near-and-far = 가깝고도 먼
level-near-and-far-idea = 레버는 가깝고 열쇠는 멉니다. 기준에 맞추려면 어디부터 갈까요?

## 미끄러운 빙하

level-slide = 미끄럼
level-slide-idea = 막힐 때까지 미끄러집니다. 아무리 멀리 가도 이동은 한 번입니다.
level-brakes = 브레이크
level-brakes-idea = 여기서는 벽이 고맙습니다. 벽 앞에서 방향을 바꿀 수 있으니까요.
level-dry-land = 마른 땅
level-dry-land-idea = 맨땅에 닿으면 멈춥니다. 그렇다고 맨땅으로만 걸을 필요는 없습니다.
level-spiral = 소용돌이
level-spiral-idea = 출구는 가깝습니다. 그런데 어디에서 멈출 수 있을까요?
level-no-way-back = 돌아올 수 없는 길
level-no-way-back-idea = 한번 미끄러지면 못 돌아오는 곳도 있습니다. 먼저 살펴보세요.
level-island = 얼음 위의 섬
level-island-idea = 출구와 한 줄에 설 수 있는 곳부터 거꾸로 따져 보세요.
level-two-rinks = 두 빙판
level-two-rinks-idea = 건너가는 것이 절반, 출구에 줄을 맞추는 것이 절반입니다.
level-figure-skating = 피겨 스케이팅
level-figure-skating-idea = 한 바퀴 돌 때마다 새로운 줄에 서게 됩니다.

## 레버 갈림길

level-two-levers = 레버 두 개
level-two-levers-idea = 레버를 모두 당겨야 출구가 열립니다. 순서에 따라 길이가 다릅니다.
level-nearest-first = 가까운 것부터?
level-nearest-first-idea = 가장 가까운 레버를 나중으로 미루는 편이 나을 때도 있습니다.
level-on-the-way = 가는 길에
level-on-the-way-idea = 때를 잘 맞추면 거의 공짜로 당길 수 있는 레버도 있습니다.
level-three-levers = 레버 세 개
level-three-levers-idea = 여섯 가지 순서 가운데 하나만 기준에 맞습니다.
level-cold-feet = 살얼음판
level-cold-feet-idea = 미끄러지다 레버에 닿으면 멈춥니다. 둘 다 당기고도 나갈 수 있을까요?
level-last-first = 끝에서부터
level-last-first-idea = 마지막에 당길 레버부터 정하세요.
level-round-trip = 네 귀퉁이
level-round-trip-idea = 순서는 24가지지만 세어 볼 만한 것은 몇 개뿐입니다.
level-pinwheel = 바람개비
level-pinwheel-idea = 레버 넷을 모두 지나 출구에서 끝나는 한 바퀴를 찾으세요.

## 수정 관문

level-switch = 스위치
level-switch-idea = 스위치를 밟으면 차단문이 열립니다.
level-swap = 뒤바꾸기
level-swap-idea = 스위치를 밟으면 닫힌 차단문은 열리고 열린 차단문은 닫힙니다.
level-second-thoughts = 다시 생각하기
level-second-thoughts-idea = 스위치는 밟을 때마다 작동합니다.
level-not-yet = 아직은 아니야
level-not-yet-idea = 무엇이 열리는지만 보지 말고 무엇이 닫히는지도 보세요.
level-pair = 스위치 한 쌍
level-pair-idea = 스위치 두 개를 잇달아 밟으면 도로 제자리입니다. 세 번 밟을 수는 없을까요?
level-airlock = 에어록
level-airlock-idea = 구간마다 어느 차단문이 열려 있어야 하는지 따져 보세요.
level-six-rooms = 방 여섯 개
level-six-rooms-idea = 방마다 열려 있어야 하는 차단문이 다릅니다.
level-grand-tour = 크게 한 바퀴
level-grand-tour-idea = 홀수일까요, 짝수일까요? 차단문 사이에서 밟는 스위치를 세어 보세요.

## 걸음을 세는 전당

level-no-spare = 남는 이동 없이
level-no-spare-idea = d, l, r, u를 입력해 정확히 5번에 도착하세요. 사전 순으로 가장 앞서야 만점입니다.
level-two-to-spare = 남는 두 걸음
level-two-to-spare-idea = 한 칸 되돌아가면 두 번을 쓸 수 있습니다. l이 r보다 앞서니 일찍 쓰세요.
level-down-first = 아래부터
level-down-first-idea = 도착할 수 있는 한, 남는 이동은 d에 먼저 쓰고 다음으로 l에 쓰세요.
level-parity = 홀과 짝
level-parity-idea = 걷기 전에 세어 보세요. 정확히 11번에 나갈 길이 있을까요?
level-other-exit = 행운의 7
level-other-exit-idea = 어느 출구로 나가도 됩니다. 정확히 7번에 나갈 길이 있을까요?
level-lever-last = 서두르지 말고
level-lever-last-idea = 레버는 꼭 당겨야 하지만, 언제 당길지는 사전 순이 정합니다.

## 별난 버섯 동굴

level-three-exits = 출구 세 개
level-three-exits-idea = 어느 출구로 나가도 됩니다. 가까워 보인다고 가까운 것은 아닙니다.
level-no-exit = 출구 없는 미로
level-no-exit-idea = 출구가 없는 미로는 레버를 모두 당기는 순간 끝납니다.
level-clean-sweep = 싹쓸이
level-clean-sweep-idea = 출구가 없는 미로에서는 레버뿐 아니라 열쇠도 모두 모아야 합니다.
level-any-parity = 홀이든 짝이든
level-any-parity-idea = 정확히 9번 움직이며 둘 다 당기세요. 어디서 끝나든 사전 순으로 앞서면 됩니다.
level-ice-pick = 얼음 곡괭이
level-ice-pick-idea = 벽은 멈춰 선 자리에서만 팔 수 있습니다. 나갈 길이 있을까요?
level-fog = 안개
level-fog-idea = 가 보지 않은 곳은 안개에 가려집니다. 둘러본 뒤 처음부터 기준에 도전하세요.
level-black-ice = 검은 빙판
level-black-ice-idea = 출구는 겨우 두 칸 옆에 있습니다. 나갈 길이 있을까요?
level-the-lot = 종합 선물
level-the-lot-idea = 레버 둘, 열쇠 둘, 출구 둘. 이 가운데 무엇이 필요할까요?

## 용암 심층

level-skate-and-pull = 얼음 위의 레버
level-skate-and-pull-idea = 여기서는 배운 것이 모두 섞여 나옵니다. 어느 레버부터 당길까요?
level-vault = 금고
level-vault-idea = 판 벽은 지나가면 다시 무너집니다. 나올 때 팔 기회를 남겨 두세요.
level-muddy-errands = 진흙 길 심부름
level-muddy-errands-idea = 레버의 순서도, 진흙을 밟을 자리도 골라야 합니다.
level-frozen-gate = 얼어붙은 차단문
level-frozen-gate-idea = 차단문이 닫혀 있으면 그 앞에서, 열려 있으면 그 자리에서 멈춥니다.
level-break-in = 잠입
level-break-in-idea = 문은 팔 수 없습니다. 열쇠를 줍기 전과 후에 팔 곳을 정하세요.
level-three-floors = 삼층집
level-three-floors-idea = 레버 하나는 코앞에 있습니다. 언제 당기는 것이 좋을까요?
level-cold-key = 차가운 열쇠
level-cold-key-idea = 닫힌 문도 부딪쳐 멈출 곳이 됩니다.
level-rock-bottom = 가장 깊은 곳
level-rock-bottom-idea = 지금까지 배운 것이 모두 나옵니다. 벽은 한 번만 팔 수 있습니다.

## 옛 갱도

level-long-way = 급할수록 돌아가라
level-long-way-idea = 출구 쪽으로 난 길을 너무 믿지 마세요.
level-open-floor = 넓은 방
level-open-floor-idea = 길이가 같은 길이 여럿입니다. 최단 경로라면 어느 것이든 만점입니다.
level-walled-in = 갇혔나?
level-walled-in-idea = 나갈 수 없는 미로도 있습니다. 확실하다면 { $claim } 키를 누르세요.
level-there-and-round = 갔다가 돌아서
level-there-and-round-idea = 출구는 가깝지만 갈 길은 멉니다.
level-two-legs = 두 구간
level-two-legs-idea = 레버까지의 길을 정하고, 거기서부터 다시 계획하세요.
level-one-key-many-doors = 열쇠 하나, 문 여럿
level-one-key-many-doors-idea = 열쇠는 없어지지 않습니다. 그렇다고 문을 다 지날 필요는 없습니다.
level-end-near-the-exit = 거꾸로 생각하기
level-end-near-the-exit-idea = 마지막에 당길 레버부터 정하세요.
level-five-levers = 레버 다섯 개
level-five-levers-idea = 순서가 120가지입니다. 가까운 레버끼리 묶어 보세요.
level-gather = 모두 모으기
level-gather-idea = 여기서는 열쇠도 모두 모아야 합니다.
level-everything = 한꺼번에
level-everything-idea = 레버 셋, 열쇠 셋, 출구 둘. 천천히 생각하세요.
