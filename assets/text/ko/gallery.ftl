## 예제: 이름, 그리고 배울 점

case-ambush = 포위망 탈출
case-ambush-note = 로봇보다 빠를 수는 없지만, 서로 부딪히게 할 수는 있습니다.
case-two-meet = 한 칸에서 만난 둘
case-two-meet-note = 턴이 끝났을 때 같은 칸에 있는 로봇은 폭발하고, 그 칸은 빕니다.
case-three-in-a-pile = 셋이 한 칸에
case-three-in-a-pile-note = 폭발은 둘만이 아니라 그 칸의 모든 로봇을 없앱니다.
case-single-file = 한 줄로
case-single-file-note = 로봇은 동시에 움직이므로, 다른 로봇이 방금 있던 칸에 들어가도 됩니다.
case-pincer = 협공
case-pincer-note = 두 로봇이 함께 도착합니다. 폭발보다 잡히는 것이 먼저입니다.
case-moves-after-death = 남은 이동
case-moves-after-death-note = 이동이 남아 있어도 처음 잡힌 순간 게임은 끝납니다.
case-stampede = 로봇 떼
case-stampede-note = 가득 찬 보드에서는 모든 쌍 비교에 수백만 번, 칸마다 세기에 수천 번이 듭니다.

case-winding = 구불구불한 길
case-winding-note = 꼬리는 움직이지 않으므로 한 번 지나간 칸은 계속 위험합니다.
case-nine-hundred-million = 구억 걸음
case-nine-hundred-million-note = 칸은 너무 많지만, 확인할 구간은 여섯 개뿐입니다.
case-last-leg = 마지막 회전 뒤
case-last-leg-note = 입력이 끝나도 뱀은 벽까지 곧장 갑니다.
case-own-tail = 제 꼬리
case-own-tail-note = 시작 칸도 몸의 일부입니다.
case-head-on = 정면충돌
case-head-on-note = 아무것도 가로지르지 않고 같은 행의 구간과 만납니다.
case-nearest-hit = 가장 가까운 충돌
case-nearest-hit-note = 앞에 구간이 둘 있고, 나중 것이 더 가깝습니다.
case-two-digits = 두 자리 수
case-two-digits-note = 작은 예제에서는 한 자리지만, 시간은 아홉 자리까지 나옵니다.
case-past-32-bits = 32비트 너머
case-past-32-bits-note = 입력의 수는 모두 32비트에 들어가지만 답은 그렇지 않습니다.
case-look-alike-cells = 닮은 칸
case-look-alike-cells-note = L만큼 옮기면 경로에 (11, 0)과 (1, 10)이 모두 있습니다.

case-hooks = 벽의 갈고리
case-hooks-note = 안쪽 길이와 회전은 같아야 하고, 양 끝은 들어가기만 하면 됩니다.
case-both-ways = 양방향 모서리
case-both-ways-note = 트리거는 어느 끝부터든 뱀 위에 놓일 수 있습니다.
case-room-to-spare = 남는 자리
case-room-to-spare-note = 트리거의 끝은 선분 중간에서 멈춰도 됩니다.
case-symmetric-z = 대칭인 Z
case-symmetric-z-note = 거꾸로 적어도 같은 트리거라서 한 번만 찾으면 됩니다.
case-twice-in-one-place = 한 곳에 두 번
case-twice-in-one-place-note = 양 끝이 다른 Z는 한 굽이에 두 가지로 놓이고, 거울상에는 놓이지 않습니다.
case-left-for-right = 왼쪽과 오른쪽
case-left-for-right-note = 거꾸로 걸으면 우회전은 모두 좌회전이 됩니다.
case-stairs = 겹치는 계단
case-stairs-note = 놓이는 위치는 겹칠 수 있고, 그래서 실패 함수가 필요합니다.

shape-arduino-dodge = 로봇 피하기
shape-arduino-crowd = 가득 찬 보드에서 도망
shape-arduino-piles = 로봇 더미
shape-snake-maze = 미로
shape-snake-spiral = 나선
shape-snake-near-miss = 아슬아슬
shape-snake-head-on = 정면충돌
shape-pattern-planted = 숨겨 둔 트리거
shape-pattern-periodic = 주기적인 트리거
shape-pattern-symmetric = 대칭인 트리거
shape-pattern-spiral = 나선
size-small = 작게
size-medium = 보통
size-max = 최대

