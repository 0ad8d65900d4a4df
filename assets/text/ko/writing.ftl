## 프로그램을 한 줄씩 따라가기

step-through = 한 줄씩 따라가기
trace-recording = 이 케이스에서 프로그램의 실행을 기록하는 중…
trace-back = 결과로 돌아가기
trace-last-lines = { $verdict } 케이스에서 마지막으로 실행된 줄과, 그 줄이 바꾼 값:
trace-lacks-start = 실행이 길어서 마지막 { $steps }단계만 남겼습니다.
trace-differs = 이번 실행의 출력이 채점할 때와 다릅니다. 값을 넣지 않은 변수나 배열의 범위 밖을 읽고 있을 수 있습니다.
trace-place = { $line }번째 줄 · { $step } / { $steps }
trace-variables = { $line }번째 줄을 실행한 뒤의 변수
trace-in-function = { $name } 안
trace-no-variables = 아직 변수가 없습니다.
trace-legend = 회색 줄은 이 케이스에서 실행되지 않았습니다. 줄을 클릭하면 그 줄의 직전 실행으로 갑니다.
trace-legend-touch = 회색 줄은 이 케이스에서 실행되지 않았습니다. 줄을 누르면 그 줄의 직전 실행으로 갑니다.
trace-previous = 이전 줄{ KEY("←") }
trace-next = 다음 줄{ KEY("→") }
untraced-language = 한 줄씩 따라가기는 Python, C, C++, Java에서 됩니다.
untraced-language-browser = 브라우저에서는 Python만 한 줄씩 따라갈 수 있습니다. 데스크톱 앱에서는 C, C++, Java도 됩니다.
untraced-gdb = C와 C++를 한 줄씩 따라가려면 gdb를 설치하세요({ $install }).
untraced-large = 이 케이스는 너무 커서 한 줄씩 따라갈 수 없습니다.
untraced-long = 이 케이스에서는 실행이 { $seconds }초를 넘어서 기록할 수 없습니다.
untraced-failed = 실행을 기록하지 못했습니다: { $words }

## 강의를 보고 프로그램 짜기. 풀이 설명에서는 한 줄이 한 문단입니다.

page-report = 결과
page-method = 풀이
write-intro = 세 부분을 차례로 짜고, 하나를 짤 때마다 채점해 보세요. 앞의 두 부분은 따로 검사해서, 틀리는 호출을 보여 줍니다.
write-notation = 아래 풀이는 Python으로 적었습니다. 리스트는 0부터 세고, len(a)는 리스트의 길이이며, range(a, b)는 a를 포함하고 b는 포함하지 않습니다.
write-start = { $language } 뼈대로 시작
write-skeleton = 뼈대 코드에는 입력을 읽는 부분과, 부분마다 빈 함수가 들어 있습니다.
write-part = { $number }단계
part-whole = 프로그램 전체
part-wrong = { $function } 함수가 이 호출에서 틀린 값을 반환합니다.
part-crashes = { $function } 함수가 이 호출에서 비정상 종료하거나 끝나지 않습니다.
part-table-entry = fail[{ $k }]의 올바른 값은 { $right }인데 반환한 값은 { $yours }입니다. 이 값은 P의 처음 { $k }개에서 접두사이자 접미사인 가장 긴 길이입니다(전체는 제외).
part-table-length = 표의 길이는 len(P) + 1이어야 하고 fail[0]은 0입니다.
part-leg-missed = 머리는 그 구간에 들어가지 않습니다. 머리가 지금 있는 칸은 충돌이 아닙니다.
part-counts-from-zero = 호출에서는 행과 열을 0부터 세고, 보드의 눈금은 1부터 셉니다.
part-next = 다음: { $name }
part-right-entry = 올바른 fail[k]
part-your-entry = 내 fail[k]
part-call = 호출
part-returned = 반환한 값
part-yours = 빨간 표시는 내 함수의 값이 틀린 곳입니다.
part-hides-rest = 프로그램 전체의 결과는 { $verdict }입니다. 앞의 두 부분이 맞으면 자세한 결과가 나옵니다.

method-robot_step = 로봇 한 대의 이동
    칸은 (r, c)입니다. 행은 위에서부터, 열은 왼쪽에서부터 0으로 시작합니다(보드의 눈금은 1부터입니다). 로봇은 행과 열을 각각 하나씩 내 쪽으로 좁히고, 이미 같은 행이나 열이면 그대로 둡니다.
method-survivors = 폭발
    robots에는 모두 움직인 뒤의 칸이 들어 있으므로 같은 칸이 여러 번 나올 수 있습니다. 칸에 혼자 있는 로봇만 반환하세요. 순서는 상관없습니다. count는 0으로 채운 R행 C열 격자입니다.
method-play = 게임 전체
    moves는 키패드 숫자들입니다. 한 턴에 잡히는 경우는 내가 움직인 직후와 로봇이 움직인 직후, 두 가지입니다. 잡힌 턴(잡히지 않으면 0)과 마지막 위치들을 반환하세요.
method-steps_to_wall = 벽까지의 거리
    머리는 (x, y)에 있고 1초에 (dx, dy)만큼 움직입니다. (1, 0)은 오른쪽, (0, 1)은 위입니다. 보드의 마지막 칸이 L이므로 L + 1이나 −L − 1에 닿으면 보드 밖입니다.
method-steps_to_leg = 구간 하나까지의 거리
    구간은 (x1, y1)에서 (x2, y2)까지의 곧은 몸통입니다. 두 끝점 각각에 대해, left는 머리의 진행선에서 왼쪽으로 떨어진 거리(오른쪽이면 음수)이고 ahead는 머리 앞으로 떨어진 거리(뒤면 음수)입니다.
    두 끝이 같은 쪽에 있거나 둘 다 앞에 있지 않으면 부딪히지 않습니다. 그 밖에는 가로지르는 구간이든 정면의 구간이든 가까운 끝의 거리에서 부딪힙니다. NEVER는 어떤 거리보다도 큰 수입니다.
method-last_second = 뱀 전체
    turns는 입력의 (t, side) 쌍들입니다. 마지막 회전 뒤의 직진은 길이가 NEVER인 구간 하나를 덧붙여 처리합니다. time은 2^31을 넘을 수 있으므로 64비트 정수(C++의 long long, Java의 long)가 필요합니다.
method-spell = 토큰
    점을 따라 걸으며 선분의 길이와, 선분 사이의 회전을 적습니다. L과 R은 −1과 −2이므로 길이와 같아질 일이 없습니다.
    old_dx * dy - old_dy * dx는 새 방향이 이전 방향의 왼쪽이면 양수, 오른쪽이면 음수입니다. 64비트 정수(C++의 long long, Java의 long)가 필요합니다.
method-failure_table = 실패 함수
    fail[k]는 P의 처음 k개에서 접두사이자 접미사인 가장 긴 길이입니다(k개 전체는 제외). k는 0부터 len(P)까지이고 양 끝을 포함합니다. fail[0]과 fail[1]은 0입니다.
method-count_placements = 개수 세기
    S는 뱀의 토큰, T는 트리거의 토큰입니다. P는 T에서 첫 토큰과 마지막 토큰을 뺀 것으로, 정확히 같아야 합니다. 양 끝 길이는 들어가기만 하면 됩니다. k는 지금까지 맞은 P의 토큰 수입니다.
    뱀은 트리거를 반대쪽 끝에서부터 지나갈 수도 있습니다. 거꾸로 적은 토큰이 다를 때만 한 번 더 찾습니다.

## 통과

pass-title = 맞았습니다!!
pass-cases = 케이스 { $total }개를 모두 맞혔습니다
pass-known = 예제와 내 케이스
pass-directed = 경계 케이스
pass-random = 무작위 케이스
pass-largest = 최대 크기 케이스
pass-growth = { $driver }에 따른 시간
pass-timing = 입력을 키워 가며 시간을 재는 중…
pass-this-version = 지금 프로그램
pass-slow-version = 느렸던 직전 프로그램
