// On the judge, `main` may have any number of parameters, and gets the count of its arguments, the
// arguments and the environment in the first three. Here the library calls only a `main` with none or two.

const VALUES = ["1", "(int)arguments", "(int)(arguments + 1)"];

/** The C source that calls the program's `main`, or `undefined` if the library can do that. */
export function startUpFor(text: string): string | undefined {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
  const parameters = /\bmain\s*\(([^)]*)\)/.exec(code)?.[1]?.trim() ?? "";
  const count = ["", "void"].includes(parameters) ? 0 : parameters.split(",").length;
  if (count === 0 || count === 2) return undefined;
  const values = Array.from({ length: count }, (_, index) => VALUES[index] ?? "0");
  return `int users_main(${values.map(() => "int").join()}) __asm__("main");
    static char *arguments[] = {"program", 0};
    int __main_void(void) { return users_main(${values.join()}); }`;
}
