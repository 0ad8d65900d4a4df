import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, onSite } from "./site";

async function judgingSnake(kraj: Kraj): Promise<void> {
  await kraj.open(ADDRESS);
  await kraj.press("F4", "]");
}

// Each is right, and keeps the time in a plain `long` where it has one.
for (const extension of ["py", "js", "c", "cpp"]) {
  onSite(
    `a right .${extension} program passes, and a wrong one is diagnosed`,
    DESKTOP,
    async (kraj) => {
      const right = readFileSync(`../tests/programs/right/snake.${extension}`, "utf8");
      await judgingSnake(kraj);
      assert.match(await kraj.judge(right), /^AC$/);
      assert.match(
        await kraj.judge(right.replace("half + 1 -", "half -")),
        /^WA$.*\(edge-is-wall\)/ms,
      );
    },
  );
}

onSite(
  "a program survives a reload, and one that cannot be judged here gets no verdict",
  DESKTOP,
  async (kraj) => {
    await judgingSnake(kraj);
    const java = "class Main { public static void main(String[] a) {} }";
    assert.match(await kraj.judge(java), /no verdict.*desktop/);
    await judgingSnake(kraj);
    await kraj.page.locator(".cm-content", { hasText: java }).waitFor();
    const catches = '#include <cstdio>\nint main() { try { throw 1; } catch (int) { puts("1"); } }';
    assert.match(await kraj.judge(catches), /no verdict.*exception/);
    const grid =
      "#include <cstdio>\nusing namespace std;\nint main(int n, char **) { int a[n] = {0}; }";
    assert.match(await kraj.judge(grid), /no verdict.*GCC.*:3:.*variable-sized/);
    assert.match(await kraj.judge("require('fs').openSync(0)"), /no verdict.*library/);
    assert.match(await kraj.judge("require('fs').readFilesync(0)"), /^RE$/m);
  },
);

onSite("a second tab follows the program, and so never overwrites it", DESKTOP, async (kraj) => {
  await judgingSnake(kraj);
  const other = new Kraj(await kraj.page.context().newPage());
  await judgingSnake(other);
  await other.page.locator(".cm-content").pressSequentially("print(12345)");
  await kraj.page.bringToFront();
  await kraj.page.locator(".cm-content", { hasText: "print(12345)" }).waitFor();
});
