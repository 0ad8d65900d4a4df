// Right programs, each with a habit that learners have. The page and the desktop must both pass them.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, onSite } from "./site";

const FOLDER = "../tests/programs/habits";

/** `scripts/web habits` names the desktop's Kraj in this variable. */
const DESKTOP_KRAJ = process.env.KRAJ_DESKTOP ?? "kraj";

function verdictOnDesktop(problem: string, path: string): Promise<string> {
  const words = ["judge", problem, resolve(path), "--json", "--budget", "0.01", "--save", tmpdir()];
  return new Promise((done) =>
    execFile(DESKTOP_KRAJ, words, { maxBuffer: 1 << 28 }, (error, output) => {
      const report = output ? JSON.parse(output) : undefined;
      done(report ? report.verdict + report.findings.map(JSON.stringify) : String(error));
    }),
  );
}

/** The random cases go on until their time is up, so the page's clock is put forward when they begin. */
function skipRandomCases(kraj: Kraj): Promise<void> {
  return kraj.page.evaluate(() => {
    const [now, spoken] = [performance.now.bind(performance), document.getElementById("spoken")];
    let skipped = 0;
    performance.now = () => now() + skipped;
    const skip = () => {
      if (spoken?.textContent.startsWith("Random cases")) skipped += 10_000;
    };
    if (spoken) new MutationObserver(skip).observe(spoken, { childList: true });
  });
}

for (const [index, problem] of ["arduino", "snake", "pattern"].entries()) {
  onSite(`each habit gets AC on the ${problem}, as on the desktop`, DESKTOP, async (kraj) => {
    await (await kraj.open(ADDRESS)).press("F4", ...Array(index).fill("]"));
    await skipRandomCases(kraj);
    const names = readdirSync(`${FOLDER}/${problem}`);
    const verdicts: Record<string, string[]> = {};
    for (const name of names) {
      const path = `${FOLDER}/${problem}/${name}`;
      verdicts[name] = await Promise.all([
        kraj.judgeFile(name, readFileSync(path, "utf8")),
        verdictOnDesktop(problem, path),
      ]);
    }
    assert.notEqual(names.length, 0);
    assert.deepEqual(verdicts, Object.fromEntries(names.map((name) => [name, ["AC", "AC"]])));
  });
}
