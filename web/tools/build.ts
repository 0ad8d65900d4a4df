// Puts the page, its scripts and the judge's runtimes beside the bound module in `dist`.

import { cpSync, readdirSync, statSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { build } from "esbuild";

function copy(from: string, names: string[], to: string): number {
  for (const name of names) cpSync(`${from}/${name}`, `dist/${to}/${name}`);
  // Scripts are imported, and so are not counted as they arrive.
  const fetched = names.filter((name) => !/\.m?js$/.test(name));
  return fetched.reduce((sum, name) => sum + statSync(`${from}/${name}`).size, 0);
}

const pyodide = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const [clang, quickjs] = [
  "node_modules/@yowasp/clang/gen",
  "dist/runtimes/javascript/quickjs.wasm",
];
cpSync("node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm", quickjs);
copy("src", ["index.html", "style.css", "icon.svg"], ".");
copy("..", ["LICENSE-MIT", "LICENSE-APACHE"], "licences");
copy("../assets/fonts", ["OFL.txt"], "licences");
copy(".", ["THIRD-PARTY.md"], "licences");

const sizes: typeof SIZES = {
  kraj: statSync("dist/kraj_bg.wasm").size,
  python: copy("node_modules/pyodide", pyodide, "runtimes/python"),
  javascript: statSync(quickjs).size,
  clang: copy(clang, readdirSync(clang), "runtimes/clang"),
};
const standIns = ["assert", "console", "fs", "os", "path", "process", "readline"];
const node: typeof NODE = {
  modules: [...builtinModules],
  names: {
    globalThis: Object.getOwnPropertyNames(globalThis),
    Buffer: Object.keys(Buffer),
    ...Object.fromEntries(
      standIns.map((it) => [it, Object.keys(createRequire(import.meta.url)(it))]),
    ),
  },
};
const options = {
  bundle: true,
  minify: true,
  target: "es2022",
  define: { SIZES: JSON.stringify(sizes), NODE: JSON.stringify(node) },
};
const workers = ["python", "javascript", "clang", "wasi"].map((name) => `src/judge/${name}.ts`);
await Promise.all([
  build({
    ...options,
    entryPoints: ["src/main.ts"],
    format: "esm",
    splitting: true,
    outdir: "dist",
  }),
  build({
    ...options,
    entryPoints: workers,
    format: "esm",
    loader: { ".py": "text", ".h": "text" },
    outdir: "dist/workers",
  }),
  build({ ...options, entryPoints: ["src/judge/node.ts"], outdir: "dist/runtimes/javascript" }),
]);
console.log("The site is in web/dist.");
