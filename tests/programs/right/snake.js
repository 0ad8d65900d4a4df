// Solves 10875.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const half = Number(words[0]);
const legs = [];
let [x, y, dx, dy, time] = [0, 0, 1, 0, 0];
for (let at = 2; ; at += 2) {
  const length = at < words.length ? Number(words[at]) : Infinity;
  let best = half + 1 - (x * dx + y * dy);
  for (const { left, low, right, high } of legs) {
    if (dx ? y < low || y > high : x < left || x > right) continue;
    const [a, b] = [(left - x) * dx + (low - y) * dy, (right - x) * dx + (high - y) * dy];
    if (Math.max(a, b) >= 1) best = Math.min(best, Math.max(Math.min(a, b), 1));
  }
  if (best <= length) {
    console.log(time + best);
    break;
  }
  const [nx, ny] = [x + dx * length, y + dy * length];
  legs.push({ left: Math.min(x, nx), low: Math.min(y, ny), right: Math.max(x, nx), high: Math.max(y, ny) });
  [x, y, time] = [nx, ny, time + length];
  [dx, dy] = words[at + 1] === "L" ? [-dy, dx] : [dy, -dx];
}
