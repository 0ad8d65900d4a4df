// It returns from the top level, clones its board, and uses globals that it never declares.
input = require("fs").readFileSync(process.stdin.fd, { encoding: "utf8" }).trim().split("\n");
const [R, C] = input.shift().split(" ").map(Number), keys = input.pop();
const empty = Array.from({ length: R }, () => Array(C).fill("."));
let r = input.findIndex((row) => row.includes("I")), c = input.at(r).indexOf("I");
let robots = input.flatMap((row, y) => [...row.matchAll(/R/g)].map(({ index }) => y * C + index));
for (turn = 0; turn < keys.length; turn++) {
  r += 1 - Math.floor((keys[turn] - 1) / 3);
  c += ((keys[turn] - 1) % 3) - 1;
  const arrivals = new Map();
  for (const at of robots) {
    const to = at + C * Math.sign(r - Math.floor(at / C)) + Math.sign(c - (at % C));
    arrivals.set(to, (arrivals.get(to) ?? 0) + 1);
  }
  if (arrivals.has(r * C + c)) return console.log("kraj", turn + 1);
  robots = [...arrivals.keys()].filter((at) => arrivals.get(at) === 1);
}
const board = structuredClone(empty);
board[r][c] = "I";
robots.forEach((at) => (board[Math.floor(at / C)][at % C] = "R"));
console.log(board.map((row) => row.join("")).join("\n"));
