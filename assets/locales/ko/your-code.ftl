## The screen of a solution

solution = 내 코드 채점
menu-about-solution = 탐색하는 모습 보기
solution-invite = 풀이를 붙여 넣거나 파일을 끌어다 놓으세요
solution-about = Python, Java, JavaScript, C++ 코드를 제출할 때 그대로 넣으면, 풀이가 틀리는 가장 작은 미로를 찾아 줍니다. C++ 외에는 그 미로에서 한 줄씩 실행되는 모습도 볼 수 있습니다.
solution-lines = { $all }줄 중 { $first }~{ $last }줄
solution-which-problem = 어느 문제의 풀이인가요?
solution-tell-from-code = 코드를 보고 판단하기
solution-no-problem = 코드만으로는 알 수 없습니다.
solution-guessed = 위의 문제는 코드를 보고 추측한 것입니다. 다른 문제라면 바꿔 주세요.
solution-ready = 실행할 준비가 되었습니다
solution-checking = 채점하는 중…
solution-what-runs = 실행하면 미로 수백 개로 채점하고, 틀리는 미로 가운데 가장 작은 것을 보여 줍니다.
solution-trust = 믿을 수 있는 코드만 실행하세요
solution-rights = 코드는 직접 실행할 때와 똑같이 이 컴퓨터에서 내 권한으로 실행됩니다.
solution-not-run = 실행할 수 없습니다
solution-got = 내 답
solution-expected = 정답
solution-not-traced = { $language } 코드는 채점만 할 수 있고, 한 줄씩 볼 수는 없습니다.
solution-input-copied = 입력을 복사했습니다.
solution-maze-kept = 코드를 실행한 뒤 E를 누르면 이 미로에서 실행 과정을 볼 수 있습니다.
button-paste-code = 코드 붙여넣기
button-browse-folder = 학급 폴더 고르기…
button-test-cases = 코드 속 미로 열기
button-change-problem = 바꾸기
button-choose-problem = 문제 고르기
button-run = 실행
button-run-again = 다시 채점
button-watch-code = 실행 과정 보기
button-in-classroom = 교실에서 보기
button-watch-own = 내 { $size } 미로에서 보기
button-copy-input = 입력 복사
help-solution-checking = 실행하면 여러 미로로 풀이를 채점하고, 틀린 미로를 가장 작게 줄여서 보여 줍니다. 파일을 고친 뒤 R을 누르면 다시 채점합니다.
help-solution-watching = Python, Java, JavaScript 풀이는 내 큐와 방문 배열을 미로 위에 그리면서 한 줄씩 볼 수 있습니다. 처음 틀린 칸에서 멈춥니다.
help-solution-class = 폴더를 끌어다 놓으면 그 안의 풀이를 모두 채점하고, 결과를 스프레드시트용 파일로 저장할 수 있습니다.
help-key-paste-solution = 풀이 또는 풀이를 실행해 볼 미로 붙여넣기
help-key-browse-solution = 파일 고르기, 폴더 고르기
help-key-run = 파일을 다시 읽어 채점하기
help-key-watch = 틀린 미로에서 보기, 내 미로에서 보기
help-key-problem = 문제 고르기
help-key-copy-input = 틀린 입력 복사
help-key-scroll-code = 코드 넘겨 보기

## Watching it in the classroom

watching-title = { $name } · { $problem }번 문제
watching-yours = 내 코드
watching-right = 올바른 탐색
watching-layer = { $grid }의 { $layer }층
watching-frontier = { $name } ({ $kind ->
        [queue] 큐로 쓰임
        [stack] 스택으로 쓰임
        [priority] 우선순위 큐
        [calls] 호출 스택
       *[other] 대기 목록
    })
watching-nothing-found = 표시할 방문 배열이나 큐가 없습니다. 코드와 변수를 따라가 보세요.
watching-playing = 강조된 줄이 다음에 실행됩니다.
watching-line = 다음에 { $line }번 줄이 실행됩니다.
watching-compare = 테두리를 친 칸이며, 내 코드의 좌표로는 { $cell }입니다.
watching-cut = { $steps }단계까지만 기록했습니다. 코드는 그때까지 끝나지 않았습니다.
watching-error = 에러 내용: { $error }
watching-answer-right = 내 코드의 답은 { $answer }입니다. 이 미로에서는 맞습니다.
watching-answer-wrong = 내 코드의 답은 { $answer }인데, 정답은 { $right }입니다.
watching-no-answer = 내 코드는 답을 내지 않습니다. 정답은 { $right }입니다.
watching-stand-in = 아래의 탐색은 내 코드가 아니라 교실의 탐색입니다.
watching-pick-grid = 방문 여부나 거리를 적는 배열
watching-pick-frontier = 큐 또는 스택
watching-pick-axes = 코드가 칸을 나타내는 방식
watching-none = 없음
button-pick-variables = 변수 고르기
button-board-change = 미로의 변화
button-first-wrong = 처음 틀린 칸
help-key-pick-variables = 표시할 배열과 큐 고르기

## A class's folder

marks-found = 풀이 { $all }개
marks-problem = { $number }번 문제
marks-passed = { $all }개 중 { $passed }개 통과
marks-page = { $page } / { $pages }쪽
marks-open-one = 풀이를 고르면 틀린 미로와 실행 과정을 볼 수 있습니다.
button-mark-all = 모두 채점
button-save-csv = CSV로 저장
