// Makes a program note each of its own lines as it runs. A check that fails deep inside the library
// can then name the user's line, and no browser's stack trace is needed.

import { LINE } from "./imports";
import { checkingWidenings, withTheCheck } from "./widened_sizes";

/** The first group of each match, with the second. */
function pairs(text: string, pattern: RegExp): Map<string | undefined, string | undefined> {
  return new Map(Array.from(text.matchAll(pattern), (found) => [found[1], found[2]]));
}

/**
 * Adds the marks, and the checks of widened sizes, to LLVM's assembly, which must have line tables. A number after `!` names an entry
 * of those tables.
 */
export function withLineMarks(assembly: string, sourceName: string): string {
  const names = pairs(assembly, /^!(\d+) = !DIFile\(filename: "(?:\.\/)?([^"]*)"/gm);
  const files = pairs(assembly, /^!(\d+) = distinct !DISubprogram\(.*? file: !(\d+)/gm);
  const lines = pairs(assembly, /^!(\d+) = !DILocation\(line: ([1-9]\d*)/gm);
  const mark = (instruction: string, location: string) =>
    lines.has(location)
      ? `  store volatile i32 ${lines.get(location)}, ptr @${LINE}\n${instruction}`
      : instruction;
  const marked = assembly.replace(/^define .* !dbg !(\d+) \{$[\s\S]*?^\}$/gm, (body, id: string) =>
    names.get(files.get(id)) === sourceName
      ? checkingWidenings(body).replace(
          /^ {2}(?:%\S+ = )?(?:call|load|store) .*!dbg !(\d+).*$/gm,
          mark,
        )
      : body,
  );
  return withTheCheck(`${marked}\n@${LINE} = global i32 0\n`);
}
