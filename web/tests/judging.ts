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
    assert.match(
      await kraj.judge("#include <cstdio>\nint main() { long a = 1 }"),
      /^CE$.*long a/ms,
    );
    assert.match(await kraj.judge("import numpy as np"), /no verdict.*numpy/);
    const late = "(async () => {\n  await 1;\n  null.a;\n})();\nconsole.log(1);";
    assert.match(await kraj.judge(late), /^Line 3: An exception.*^RE$/ms);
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

onSite(
  "the checked build names the line of an overflow and of a bad index",
  DESKTOP,
  async (kraj) => {
    await judgingSnake(kraj);
    const text = `#include <cstdio>
    #include <vector>
    int main() {
      int half; scanf("%d", &half);
      std::vector<int> legs(2, half + 2147483647);
      printf("%d", legs[half + 1]);
    }`;
    const report = await kraj.judgeFile("my.cpp", text);
    assert.match(report, /^Line 5: A signed integer overflows/m);
    assert.match(report, /^Line 6: It reads or writes outside/m);
  },
);

onSite("a file's language outlasts a key and a reload", DESKTOP, async (kraj) => {
  await judgingSnake(kraj);
  const editor = kraj.page.getByRole("textbox", { name: "C++" });
  await kraj.drop("b.cpp", "#include <stdio.h>\n");
  await editor.pressSequentially("int a;");
  await kraj.frames();
  await kraj.reload();
  await editor.filter({ hasText: "int a;" }).waitFor();
});

onSite("a Python program is stepped through from its last line", DESKTOP, async (kraj) => {
  await judgingSnake(kraj);
  await kraj.judgeFile("my.py", "half = int(input())\nlegs = [[half, 0]]\nprint(half)\n");
  await kraj.press("t");
  await kraj.says(/line 3 · step 3 of 3/);
  await kraj.press("ArrowLeft");
  await kraj.says(/legs = \[\[1, 0\]\]/);
});

onSite("the method's code can be typed as shown, and copied", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4", "]", "w");
  await kraj.page.getByRole("button", { name: "Copy: steps_to_wall" }).dispatchEvent("click");
  await kraj.page.waitForFunction(async () =>
    (await navigator.clipboard.readText()).startsWith("def steps_to_wall("),
  );
  assert.equal(await kraj.page.getByRole("button", { name: "Start in Java" }).count(), 0);

  await kraj.page.locator(".cm-content").focus();
  await kraj.page.keyboard.type("def f(a):\nif a == 1: return 2\nif a:\nreturn 3", { delay: 30 });
  const lines = await kraj.page.locator(".cm-line").allTextContents();
  assert.deepEqual(lines, [
    "def f(a):",
    "    if a == 1: return 2",
    "    if a:",
    "        return 3",
  ]);

  await kraj.press("Control+a");
  await kraj.page.keyboard.insertText("class Main { public static void main(String[] a) {} }");
  await kraj.page.locator('.cm-content[aria-label="Java"]').waitFor();
});

onSite("a compile error marks its line in each language", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  for (const [name, text] of [
    ["a.py", "x = 1\ny = = 2\nz = 3"],
    ["a.js", "let x = 1;\nlet y = = 2;\nlet z;"],
    ["a.c", "int main() {\nint y = = 2;\n}"],
  ] as const) {
    assert.match(await kraj.judgeFile(name, text), /CE/);
    assert.match((await kraj.page.locator(".finding").textContent()) ?? "", /y = = 2/, name);
  }
});
