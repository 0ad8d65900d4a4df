
## 접기, 찾기, 오늘의 판

fold = 접기
find = 찾기
steer = 조종
draw = 그리기
puzzle-won = 풀었습니다!
puzzle-lost = 너무 많이 놓쳤습니다
linked-game-title = 다른 사람의 게임
way-east = → 오른쪽
way-north = ↑ 위
way-west = ← 왼쪽
way-south = ↓ 아래

heading-legs-to-lay = 남은 구간
heading-taken-back = 무른 수
fold-summary = 구간 { $legs }개 중 { $laid }개
fold-legs-to-come = 남은 구간: { $lengths }
fold-stars = 한 수도 무르지 않으면 별 셋입니다.
fold-goal = 타일의 숫자는 뱀의 구간 길이입니다. 머리 옆을 클릭하거나 방향키를 눌러 모두 놓으세요.
fold-goal-touch = 타일의 숫자는 뱀의 구간 길이입니다. 머리 옆을 탭하면 다음 구간을 놓습니다.
fold-next-across = 다음 구간은 { $length }칸이고, 왼쪽이나 오른쪽으로 갑니다.
fold-next-upright = 다음 구간은 { $length }칸이고, 위나 아래로 갑니다.
fold-stuck = 다음 구간은 { $length }칸인데 어느 쪽에도 들어가지 않습니다. 한 수 무르세요{ KEY("Ctrl+Z") }.
fold-crashed = 뱀이 부딪혔습니다. 한 수 무르세요{ KEY("Ctrl+Z") }.
fold-solved = 뱀이 모두 들어갔습니다.
fold-hint-leg = 표시된 { $length }칸 구간을 생각하세요. 여기서 잘못 돌면 그 구간을 놓을 자리가 없습니다. 한 번 더 누르면 답을 알려 줍니다.
fold-hint-lost = 여기서는 표시된 { $length }칸 구간을 놓을 수 없습니다. 한 번 더 누르면 얼마나 물러야 하는지 알려 줍니다.
fold-hint-move = 가야 할 방향: { $way }
fold-hint-take-back = { $turns }수를 무르고, 거기서 반대쪽으로 가세요.
fold-taken-back = { $turns ->
    [0] 한 수도 무르지 않았습니다.
   *[other] { $turns }수를 물렀습니다.
}
fold-alive-at = { $second }초에 생존
fold-dead-at = { $second }초에 충돌
help-goal-fold = 모든 구간이 보드에 들어가고 뱀이 자기 몸과 만나지 않도록 회전을 고르세요. 답은 하나뿐입니다. 한 수도 무르지 않으면 별 셋, 네 수까지 무르면 별 둘입니다. 규칙은 원래 문제 그대로입니다.
help-keys-fold =
    방향키, WASD | 다음 구간을 그쪽으로 놓기
    클릭 | 머리의 그쪽 옆으로 놓기
    { -ctrl }+Z, Backspace | 한 수 무르기 (재시작도)
    R | 재시작
    T | 힌트: 처음에는 실마리, 다음에는 답
    I | 채점 입력과 두 답
    F3 | 실시간으로 뱀 조종하기
    Enter | 다음 레벨
    V | 리플레이로 보기

heading-found = 찾음
heading-wrong = 틀림
heading-missed = 놓침
find-summary = { $found }곳 찾음
find-final-summary = { $all }곳 중 { $found }곳 찾음
find-stars = 놓치지도 틀리지도 않으면 별 셋입니다.
find-rotate = 돌리기
find-lay = 여기 놓기
find-finish = 다 찾았어요
find-skip = 건너뛰기
find-goal = 틀이 모두 뱀 위에 놓이도록 옮기고 클릭하거나 Enter를 누르세요. 오른쪽 클릭으로 돌립니다.
find-goal-touch = 보라색 틀이 모두 뱀 위에 놓이도록 끌고, “여기 놓기”를 탭하세요.
find-go-on = 다른 자리를 찾아보세요. 더 없다고 생각되면 “다 찾았어요”를 고르세요.
find-fits = 맞습니다. 다른 자리를 찾거나 “다 찾았어요”를 고르세요.
find-again = 이미 찾은 자리입니다.
find-again-turned = 이미 찾은 자리입니다. 이 틀은 반 바퀴 돌려도 같은 모양이라 한 번만 셉니다.
find-mirrored = 여기는 거울상입니다. 틀은 돌릴 수 있지만 뒤집을 수는 없습니다.
find-inner-length = 안쪽 길이가 다릅니다. 뱀은 { $has }칸인데 틀은 정확히 { $needs }칸이어야 합니다.
find-short-end = 끝이 너무 짧습니다. 뱀은 { $has }칸인데 틀은 적어도 { $needs }칸이 필요합니다.
find-other-shape = 틀의 빨간 부분 아래에는 뱀이 없습니다.
find-off-snake = 틀이 대부분 뱀 밖에 있어서 이 시도는 세지 않습니다.
find-tag-mirrored = 거울상
find-tag-missed = 놓침
find-hint-stretch = 노란 부분 어딘가에 틀이 맞습니다. 한 번 더 누르면 자리를 알려 줍니다.
find-hint-place = 지금 방향 그대로 노란 자리에 맞습니다.
find-hint-none = 남은 자리가 없습니다. “다 찾았어요”를 고르세요.
find-sweeping = 오버레이가 뱀을 검사합니다. 지나온 자리 중 { $found }곳을 찾았고 { $missed }곳을 놓쳤습니다.
find-swept = { $missed ->
    [0] 틀이 맞는 자리는 { $all }곳이고, 모두 찾았습니다.
   *[other] 틀이 맞는 자리는 { $all }곳이고, 그중 { $missed }곳을 놓쳤습니다.
}
find-faults = 놓친 곳 { $missed } · 틀린 시도 { $wrong }
help-goal-find = 틀 전체가 뱀 위에 놓이는 자리를 모두 찾고, 다 찾았다고 말하세요. 놓친 곳이 없으면 별 셋이고, 한두 번 틀렸다면 별 둘입니다. 그 밖에는 찾은 곳이 놓친 곳보다 많으면 별 하나입니다. 규칙은 원래 문제 그대로입니다.
help-keys-find =
    포인터, 방향키, WASD | 틀 옮기기
    Space, 오른쪽 클릭 | 돌리기
    클릭, Enter | 놓기
    C | 다 찾았어요
    { -ctrl }+Z, Backspace | 마지막 틀 치우기
    R | 재시작
    T | 힌트: 처음에는 부분, 다음에는 자리
    I | 채점 입력과 두 답
    F3 | 뱀과 트리거 그리기
    V | 리플레이로 보기

daily-puzzle-idea = 누구에게나 같은 판입니다. 월요일이 가장 쉽고 일요일이 가장 어렵습니다.
daily-not-yet = 이 링크는 { $date }의 판을 가리킵니다. 그날은 아직 어디에서도 시작되지 않았습니다.
daily-line-streak = 연속 { $days }일
effort-none = 재시작, 무르기, 힌트 없음
effort-restarts = 재시작 { $count }번
effort-undos = 무르기 { $count }번
effort-hints = 힌트 { $count }번
weekdays = 월 화 수 목 금 토 일
hint-earlier-month = 지난달
hint-later-month = 다음 달
