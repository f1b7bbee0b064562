## The daily result that is copied to send to a friend

result-number = Maze Escape No. { $number }
result-date = Maze Escape { $date }
result-streak = { $days } days in a row
result-over-par = { $over ->
        [0] On par
       *[other] { $over } over par
    }
result-aided = with help
