## 새 미로 화면

design = 새 미로
design-rows = 행
design-cols = 열
design-loops = 순환 길
design-levers = 레버
design-keys = 열쇠
design-exits = 출구
design-mud = 진흙
design-ice = 얼음
design-digs = 벽 파기
design-switches = 스위치
design-goal = 목표
design-fewest = 최소 이동
design-cheapest = 최소 비용
design-seed = 시드
design-measure = 최단 경로 { $best } · 끌리는 경로 { $tempting }
design-measure-exact = k = { $k }
design-no-goal = 출구가 없으면 모을 레버나 열쇠가 있어야 합니다.
design-exact-needs-plain = "정확히 k번" 규칙은 벽, 레버, 열쇠, 문만 있고 벽 파기가 없을 때만 쓸 수 있습니다.
design-no-room = 모두 놓을 자리가 없습니다. 미로를 더 크게 만드세요.
button-another = 다른 미로
button-play-design = 시작
button-watch = 만드는 과정 보기
button-designer = 조건 바꾸기
button-next-generator = 다른 방법
button-search-it = 탐색하기
lessons-making = 미로는 어떻게 만들까

generator-backtracker = 백트래커
generator-kruskal = 크루스칼
generator-prim = 프림
generator-wilson = 윌슨
generator-eller = 엘러
generator-hunt-and-kill = 헌트 앤 킬
generator-sidewinder = 사이드와인더
generator-binary-tree = 이진 트리
generator-division = 분할
generator-rooms = 넓은 방
generator-caves = 동굴

generator-about-backtracker = 길을 파면서 나아가는 깊이 우선 탐색입니다. 길고 구불구불한 통로가 생깁니다.
generator-about-kruskal = 여기저기서 동시에 자라며, 짧은 막다른 길이 많이 생깁니다.
generator-about-prim = 창에 성에가 끼듯 한 곳에서 퍼져 나갑니다.
generator-about-wilson = 처음에는 느리지만 치우침이 없습니다. 모든 미로가 같은 확률로 나옵니다.
generator-about-eller = 미로가 아무리 길어도 한 줄만 기억하면 됩니다.
generator-about-hunt-and-kill = 백트래커처럼 통로가 길지만 스택을 쓰지 않습니다.
generator-about-sidewinder = 맨 위에 긴 통로가 하나 생기고, 위로 가는 길은 막히지 않습니다.
generator-about-binary-tree = 가장 간단한 방법입니다. 모든 길이 왼쪽 위로 이어집니다.
generator-about-division = 길을 파지 않고 벽을 세웁니다. 길고 곧은 벽이 생깁니다.
generator-about-rooms = 던전처럼 넓은 방들이 통로로 이어집니다.
generator-about-caves = 무작위 무늬를 다듬어 동굴을 만듭니다.

## 미로를 만드는 단계

carve-begin = 한 칸에서 시작합니다.
carve-digon = 아직 파지 않은 이웃을 하나 골라 파고 들어갑니다.
carve-backup = 막다른 곳에서는 한 칸 되돌아갑니다.
carve-hunt = 막다른 곳에서는 아직 파지 않은 칸을 위에서부터 찾아 미로에 잇습니다.
carve-openrooms = 모든 칸을 엽니다. 아직은 서로 이어져 있지 않습니다.
carve-join = 벽을 하나 고릅니다. 양쪽이 아직 이어져 있지 않으면 허뭅니다.
carve-keep = 이미 이어져 있으면 그대로 둡니다. 허물면 순환이 생기기 때문입니다.
carve-attach = 경계에서 한 칸을 골라 미로에 붙이고, 그 이웃을 경계에 넣습니다.
carve-wander = 미로 밖의 한 칸에서 출발해 아무렇게나 걷습니다.
carve-eraseloop = 지나온 길과 만나면 그 고리를 지웁니다.
carve-digwalk = 미로와 만나면 걸어온 길을 모두 팝니다.
carve-openrow = 다음 줄의 칸들을 엽니다.
carve-joinalong = 아직 이어지지 않은 이웃을 무작위로 잇습니다. 마지막 줄에서는 모두 잇습니다.
carve-dropdown = 이어진 무리마다 적어도 한 번은 아래로 팝니다.
carve-extend = 구간을 오른쪽으로 한 칸 늘립니다.
carve-closerun = 무작위로 구간을 끝내고, 그중 한 칸에서 위로 팝니다.
carve-uporleft = 칸마다 차례로 위나 왼쪽 중 한쪽을 팝니다.
carve-clear = 벽이 없는 바닥에서 시작합니다.
carve-divide = 틈이 하나 있는 벽으로 둘로 나눕니다. 나뉜 양쪽에도 똑같이 합니다.
carve-hall = 다른 방과 겹치지 않으면 무작위 위치에 넓은 방을 팝니다.
carve-scatter = 칸마다 동전을 던져 바위인지 바닥인지 정합니다.
carve-smooth = 각 칸을 주변에 더 많은 쪽으로 바꿉니다. 두 번 되풀이합니다.
carve-tunnel = 동굴마다 앞선 동굴까지 굴을 뚫습니다.
carve-loop = 길을 고를 수 있도록 벽을 몇 개 더 허뭅니다.
carve-placegoals = 출발점과 목표를 서로 멀리 놓습니다.
legend-in-hand = 기억 중
help-key-seed = 다른 미로. 숫자를 입력하면 시드가 바뀝니다
help-key-play-or-watch = 이 미로 플레이하기, 만들어지는 과정 보기
