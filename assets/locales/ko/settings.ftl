## 저장 파일

saved-no-folder = 저장할 폴더를 찾지 못해 아무것도 저장되지 않습니다. MAZE_ESCAPE_HOME에 폴더를 지정하세요.
saved-set-aside = 저장 파일 하나가 손상되어 그 파일 없이 계속합니다. 원본은 다음 이름으로 남겨 두었습니다: { $path }
saved-other-drawing = 다른 창에서 그린 그림이 있어 다음 이름으로 남겨 두었습니다: { $path }
saved-newer = { $path } 파일은 더 새로운 버전에서 저장한 것입니다. 파일은 그대로 두며, 이 버전에서는 여기에 저장하지 않습니다.
saved-cannot-read = { $path } 파일을 읽을 수 없습니다: { $cause }. 파일은 그대로 두며, 게임은 계속할 수 있습니다.
saved-cannot-write = { $path } 폴더에 저장할 수 없습니다: { $cause }. 게임은 계속할 수 있고, 저장은 다시 시도합니다.

## 설정

settings = 설정
setting-language = 언어
setting-theme = 테마
setting-text-size = 글자 크기
setting-motion = 움직임
setting-volume = 소리 크기
setting-fog = 안개
setting-running = 통로에서
setting-keys = 키
theme-dark = 어둡게
theme-light = 밝게
theme-high-contrast = 고대비
text-normal = 보통
text-large = 크게
text-largest = 아주 크게
motion-full = 모두
motion-reduced = 줄이기
fog-off = 끄기
fog-on = 본 곳만 보이기
running-off = 한 칸씩
running-on = 갈림길까지 달리기
volume-no-sound = 소리 없이 빌드되었습니다
keys-about = 바꿀 항목을 고른 뒤 새 키를 누르세요.
keys-press = '{ $control }'에 쓸 키를 누르세요. Esc를 누르면 그대로 둡니다.
keys-taken = 다른 기능에 쓰이는 키입니다. 다른 키나 Esc를 누르세요.
button-reset-keys = 기본 키로
control-left = 왼쪽
control-up = 위
control-down = 아래
control-right = 오른쪽
control-solve = 최단 경로
control-hint = 힌트
control-undo = 실행 취소
control-redo = 다시 실행
control-restart = 처음부터
control-next = 다음 미로
control-claim = 탈출 불가
control-race = 경주
