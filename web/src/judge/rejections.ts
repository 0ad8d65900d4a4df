// Node ends a program when a promise fails and nothing handles that. QuickJS does not tell its host of
// it, so the program is changed to report each error that leaves an `async` function, and each that is
// caught. `node/promises.ts` keeps the errors that are not yet handled.

import { type Node, type Options, parse } from "acorn";
import { simple } from "acorn-walk";

/** The program's syntax tree, or `undefined` if the text is not JavaScript. */
export function syntaxTree(text: string, isModule: boolean): Node | undefined {
  const options: Options = {
    ecmaVersion: "latest",
    sourceType: isModule ? "module" : "script",
    allowReturnOutsideFunction: !isModule,
    preserveParens: true,
  };
  try {
    return parse(text, options);
  } catch {
    return undefined;
  }
}

/** The changed program, in which every line stays where it was. */
export function withRejectionsReported(text: string, tree: Node): string {
  const report = "catch (__error) { throw __rejected(__error); }";
  // The walk visits inner nodes first, and the sort is stable. So where two insertions have the same
  // offset, the inner one comes first.
  const insertions: [at: number, code: string][] = [];
  simple(tree, {
    Function({ async, body }) {
      if (!async) return;
      const [before, after] = body.type === "BlockStatement" ? ["", ""] : ["{ return ", "}"];
      insertions.push([body.start, `{ try ${before}`], [body.end, `${after} ${report} }`]);
    },
    TryStatement({ block, handler }) {
      if (!handler) return;
      insertions.push([block.start, "{ try "]);
      insertions.push([block.end, " catch (__error) { throw __handled(__error); } }"]);
    },
  });
  insertions.sort((a, b) => a[0] - b[0]);
  let output = "";
  let copiedUpTo = 0;
  for (const [at, code] of insertions) {
    output += text.slice(copiedUpTo, at) + code;
    copiedUpTo = at;
  }
  return output + text.slice(copiedUpTo);
}
