## 실수: 이름, 그리고 원인과 고치는 법

mistake-explode-on-arrival = 도착하자마자 폭발
mistake-explode-on-arrival-story = 로봇을 한 배열에서 하나씩 옮기면, 곧 떠날 로봇과도 부딪힙니다. 모두 새 배열로 옮긴 뒤에 겹친 칸을 찾으세요.
mistake-explode-in-pairs = 둘씩만 폭발
mistake-explode-in-pairs-story = 두 번째 로봇이 칸을 비우면 세 번째 로봇이 살아남습니다. 칸마다 도착한 수를 세고, 둘 이상이면 모두 지우세요.
mistake-explode-before-catch = 잡기 전에 폭발
mistake-explode-before-catch-story = 플레이어에게 함께 도착한 로봇들이 서로 터져서 플레이어가 살아남습니다. 폭발보다 먼저 잡혔는지 확인하세요.
mistake-one-digit-time = 한 자리 시간
mistake-one-digit-time-story = 줄을 글자 위치로 읽어서 “14 L”이 1초 뒤 우회전이 됩니다. 공백으로 나눈 뒤 수 전체를 읽으세요.
mistake-no-final-leg = 마지막 구간 누락
mistake-no-final-leg-story = 마지막 회전에서 세기를 멈추지만, 뱀은 부딪힐 때까지 갑니다. 보드보다 긴 구간을 하나 더 붙이세요.
mistake-start-not-body = 시작 칸 누락
mistake-start-not-body-story = (0, 0)을 기록하지 않아 머리가 꼬리를 통과합니다. 움직이기 전에 시작 칸을 몸에 넣으세요.
mistake-crossings-only = 교차만 검사
mistake-crossings-only-story = 수직인 구간만 검사해서 같은 행이나 열에서의 정면충돌을 놓칩니다. 평행한 구간의 겹침도 검사하세요.
mistake-first-hit-found = 처음 찾은 충돌
mistake-first-hit-found-story = 가장 오래된 구간에서 반복을 멈추지만, 나중 구간이 더 가까울 수 있습니다. 모든 구간을 보고 최소 거리를 고르세요.
mistake-time-32-bit = 32비트 시간
mistake-time-32-bit-story = 시간을 32비트 정수로 더해서 2,147,483,647을 넘으면 넘칩니다. long long 같은 64비트 정수를 쓰세요.
mistake-joined-key = 이어 붙인 키
mistake-joined-key-story = x와 y의 숫자를 이어 붙여 키로 쓰면 (1, 11)과 (11, 1)이 같은 칸이 됩니다. 쌍을 키로 쓰거나 사이에 구분자를 넣으세요.
mistake-forward-only = 정방향만 탐색
mistake-forward-only-story = 트리거는 어느 끝부터든 놓일 수 있는데 한쪽만 찾습니다. 토큰을 뒤집고 L과 R을 바꿔 한 번 더 찾으세요.
mistake-exact-ends = 끝 길이 일치
mistake-exact-ends-story = 양 끝 선분은 들어가기만 하면 되는데 길이가 같은지 비교합니다. 안쪽 토큰을 맞춘 뒤 양 끝은 ≥로 확인하세요.
mistake-symmetric-twice = 대칭을 두 번 셈
mistake-symmetric-twice-story = 뒤집어도 같은 트리거를 두 번 찾아 답이 두 배가 됩니다. 두 토큰열이 같으면 두 번째 탐색을 건너뛰세요.
mistake-reverse-keeps-turns = 회전을 안 바꾼 뒤집기
mistake-reverse-keeps-turns-story = L과 R을 바꾸지 않고 뒤집으면 거울상을 찾게 됩니다. 좌회전은 거꾸로 걸으면 우회전입니다.
mistake-no-overlap = 겹침 누락
mistake-no-overlap-story = 일치한 뒤 KMP를 처음부터 다시 시작해서 겹치는 위치를 놓칩니다. 실패 함수의 마지막 값에서 이어 가세요.

