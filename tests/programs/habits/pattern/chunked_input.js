// It takes a large input chunk by chunk, in an async loop.
function spell(numbers, from, points) {
  const word = new Int32Array(2 * points - 3);
  for (let i = 1, dx = 0, dy = 0; i < points; i++) {
    const at = from + 2 * i, ex = numbers[at] - numbers[at - 2], ey = numbers[at + 1] - numbers[at - 1];
    if (i > 1) word[2 * i - 3] = dx * ey - dy * ex > 0 ? -1 : -2;
    word[2 * i - 2] = Math.abs((dx = ex) + (dy = ey));
  }
  return word;
}

function count(s, p) {
  const m = p.length, fail = new Int32Array(m);
  let found = 0;
  for (let i = 2, k = 0; i < m - 1; fail[i++] = k) {
    while (k && p[i] !== p[k + 1]) k = fail[k];
    if (p[i] === p[k + 1]) k++;
  }
  for (let i = 1, k = 0; i < s.length - 1; i++) {
    while (k && s[i] !== p[k + 1]) k = fail[k];
    if (s[i] !== p[k + 1] || ++k < m - 2) continue;
    if (s[i - k] >= p[0] && s[i + 1] >= p[m - 1]) found++;
    k = fail[k];
  }
  return found;
}

(async function () {
  const chunks = [];
  for await (const chunk of process.stdin) chunks.push(`${chunk}`);
  const numbers = JSON.parse(`[${chunks.join("").trim().replaceAll("\n", ",").replaceAll(" ", ",")}]`);
  const snake = spell(numbers, 2, numbers[0]), trigger = spell(numbers, 2 + 2 * numbers[0], numbers[1]);
  const back = trigger.map((token) => (token < 0 ? -3 - token : token)).reverse();
  console.log(count(snake, trigger) + (back.every((token, i) => token === trigger[i]) ? 0 : count(snake, back)));
})();
