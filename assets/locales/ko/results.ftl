## 친구에게 보내려고 복사하는 오늘의 결과

result-number = 미로 탈출 제{ $number }호
result-date = 미로 탈출 { $date }
result-streak = { $days }일 연속
result-over-par = { $over ->
        [0] 기준 달성
       *[other] 기준보다 +{ $over }
    }
result-aided = 도움 받음
