## 입력과 입력의 오류

problem-arduino = 아두이노
problem-snake = 뱀
problem-pattern = 패턴
role-snake = 뱀
role-trigger = 트리거

summary-arduino = { $rows } × { $cols }, 로봇 { $robots }대, 이동 { $moves }번
summary-snake = 한 변 { $side }칸, 회전 { $turns }번
summary-pattern = 뱀의 점 { $snake }개, 트리거의 점 { $trigger }개

skipped-titles = 제목 { $count }줄을 건너뛰었습니다 (“{ $first }”)
read-as = 입력을 { $number }번({ $name }) 문제로 읽었습니다

fault-not-text = 텍스트 대신 NUL 바이트가 있습니다. 바이너리 파일이거나 BOM 없는 UTF-16입니다
fault-unexpected = { $expected } 대신 { $found }이(가) 나왔습니다
fault-leading-zero = “{ $found }”처럼 0으로 시작하는 수는 쓸 수 없습니다. 쉼표는 언제나 구분자이므로 천 단위 쉼표를 빼 주세요
fault-too-small = { $item }: { $least } 이상이어야 하는데 { $found }입니다
fault-past-limit = { $item }: Kraj의 한계는 { $limit }인데 { $found }입니다
fault-no-player = 보드가 끝날 때까지 “I”가 없습니다. 플레이어는 정확히 한 명이어야 합니다
fault-second-player = “I”가 또 나왔습니다. 플레이어는 정확히 한 명이어야 합니다
fault-off-board = 플레이어가 살아 있는데 { $turn }번째 이동이 보드를 벗어납니다
fault-diagonal = 대각선 선분입니다. 앞의 점과 같은 행이나 열에 있는 점이어야 합니다
fault-repeated-point = 같은 점이 다시 나왔습니다. 새로운 점이어야 합니다
fault-no-corner = 앞의 두 점과 일직선입니다. 직각으로 꺾여야 합니다

found-text = “{ $text }”
found-end-of-line = 줄의 끝
found-end-of-input = 입력의 끝

item-case = 정수로 시작하는 입력
item-cell = { $row }행의 { $cols }칸 중 { $col }번째 칸 (“.”, “R”, “I”)
item-end-of-row = 행의 끝 (C = { $cols })
item-move = 이동 (1부터 9까지의 숫자)
item-seconds = 회전 { $turns }번 중 { $turn }번째까지의 시간 t (정수)
item-side = { $turn }번째 회전의 방향 “L” 또는 “R”
item-coordinate = { $shape }의 점 { $points }개 중 { $point }번째의 정수 좌표
item-end = 입력의 끝

quantity-rows = 행의 수 R
quantity-columns = 열의 수 C
quantity-moves = 이동 횟수
quantity-half-side = 보드 한 변의 절반 L
quantity-turns = 회전 횟수 N
quantity-seconds = 회전까지의 시간 t
quantity-snake-points = 뱀의 점 개수 N
quantity-trigger-points = 트리거의 점 개수 M

within-limits = 문제의 제한을 지킵니다
breach-limit = { $item }: 문제의 제한은 { $limit }인데 { $value }입니다
breach-meets-itself = { $shape }의 경로가 { $cell }에서 자신과 만납니다. 문제에서는 나오지 않는 입력입니다

refusal-cells = 시뮬레이션은 { $limit }칸까지의 보드만 다룹니다
refusal-moves = 시뮬레이션은 이동 { $limit }번까지만 다룹니다
refusal-turns = 시뮬레이션은 구간마다 이전 구간을 모두 확인하므로 회전 { $limit }번까지만 다룹니다
refusal-keys = joined-key는 모든 칸을 기억하므로 L이 { $limit } 이하여야 합니다
refusal-problem = { $mistake }: { $problem } 문제의 실수인데, 이 입력은 다른 문제입니다

cannot-read = { $name } 읽기 실패: { $cause }
cannot-write = { $name } 쓰기 실패: { $cause }
io-not-found = 그런 파일이나 폴더가 없습니다
io-folder = 폴더입니다
io-denied = 권한이 없습니다
io-full = 디스크가 가득 찼습니다
io-too-large = Kraj의 파일 크기 한계인 { $limit } MiB를 넘습니다

