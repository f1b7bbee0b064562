## 미로 열기

open = 미로 열기
open-drop = 미로를 붙여 넣거나 파일을 이 창에 끌어다 놓으세요
open-kinds = 코드 속 테스트 케이스, 채점 입력, 격자, 글자로 그린 그림, PNG와 JPEG 그림, 수업 파일을 읽습니다.
open-reading = 읽는 중…
open-failed = 열 수 없습니다
open-unchanged = 하던 게임은 그대로 있습니다.
open-recent = 최근 파일
open-which = 미로 { $count }개 중 { $number }번째
open-how-read = 이렇게 읽었습니다
open-pointing = 칸을 누르면 출발점이나 출구가 옮겨집니다. 키보드로는 Shift와 방향키로 가리킨 뒤 X를 누르세요.
open-path-prompt = 미로나 수업 파일의 경로
button-back = 돌아가기
button-paste-maze = 미로 붙여넣기
button-browse = 파일 고르기…
button-type-path = 경로 입력
button-aim-start = 출발점 놓기
button-aim-exit = 출구 놓기
button-swap-wall = 벽과 통로 바꾸기
button-clear = 모두 지우기
button-cancel = 취소
