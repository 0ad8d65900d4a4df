// Makes the site. The arguments are the folder of the bound module, and the folder to make.
// KRAJ_SITE is the address that it will have, which a link's preview in a chat needs.

import { readdirSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { Dist, digest } from "./dist";
import { nodeNames } from "./node_names";

const [bound, root] = process.argv.slice(2);
if (!bound || !root) throw new Error("Name the bound module's folder, and the site's.");
const dist = new Dist(root);

/** One file with all that it imports. `constants` are those of `src/build.d.ts`. */
function bundle(entry: string, format: "esm" | "iife", constants: object = {}): Uint8Array {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    format,
    define: Object.fromEntries(define),
    loader: { ".py": "text", ".h": "text" },
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

function readAll(folder: string, names = readdirSync(folder)): Record<string, Uint8Array> {
  return Object.fromEntries(names.map((name) => [name, readFileSync(`${folder}/${name}`)]));
}

function addRuntimes(): typeof RUNTIMES {
  const pyodide = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ];
  const quickjs = "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm";
  return {
    python: dist.addRuntime("python", readAll("node_modules/pyodide", pyodide)),
    javascript: dist.addRuntime("javascript", {
      "quickjs.wasm": readFileSync(quickjs),
      "node.js": bundle("src/judge/node/main.ts", "iife", { NODE: nodeNames() }),
    }),
    clang: dist.addRuntime("clang", readAll("node_modules/@yowasp/clang/gen")),
  };
}

/** Gives the path of the script that starts the page. */
function addScripts(runtimes: typeof RUNTIMES): string {
  const module = readFileSync(`${bound}/kraj_bg.wasm`);
  const worker = (name: string) =>
    dist.add(`workers/${name}.js`, bundle(`src/judge/${name}.ts`, "esm", { RUNTIMES: runtimes }));
  const files: typeof FILES = {
    module: dist.add("kraj.wasm", module),
    moduleSize: module.length,
    bindings: dist.add("kraj.js", bundle(`${bound}/kraj.js`, "esm")),
    editor: dist.add("editor.js", bundle("src/editor.ts", "esm")),
    workers: {
      python: worker("python"),
      javascript: worker("javascript"),
      clang: worker("clang"),
      wasi: worker("wasi"),
    },
  };
  return dist.add("main.js", bundle("src/main.ts", "esm", { FILES: files, RUNTIMES: runtimes }));
}

/** A chat app takes the picture only from a whole address. It is no part of what works offline. */
function previewTags(): string {
  if (!process.env.KRAJ_SITE) return "";
  const site = new URL(process.env.KRAJ_SITE.replace(/\/?$/, "/"));
  const picture = new URL(dist.add("preview.jpg", readFileSync("src/preview.jpg")), site);
  return `<meta property="og:image" content="${picture}" />
    <meta name="twitter:card" content="summary_large_image" />`;
}

/** The text of a file in `src`, with each quoted name replaced by its path in the site. */
function withPaths(name: string, paths: Record<string, string>): string {
  const text = readFileSync(`src/${name}`, "utf8");
  return text.replace(/(?<=")[\w-]+\.\w+(?=")/g, (quoted) => paths[quoted] ?? quoted);
}

const runtimes = addRuntimes();
const paths: Record<string, string> = { "main.js": addScripts(runtimes) };
for (const name of ["style.css", "icon.svg", "icon-192.png", "icon-512.png"])
  paths[name] = dist.add(name, readFileSync(`src/${name}`));
const hashed = dist.added.map((url) => ({ url, revision: null }));

// These keep their names. A host's cache may still give an old one, which its integrity then refuses.
const named = Object.entries({
  "index.html": withPaths("index.html", paths).replace("<!-- preview -->", previewTags),
  "manifest.webmanifest": withPaths("manifest.webmanifest", paths),
}).map(([url, text]) => {
  dist.write(url, text);
  const hash = digest(text);
  return { url, revision: hash.toString("hex"), integrity: `sha256-${hash.toString("base64")}` };
});
const constants = { RELEASE: [...hashed, ...named], RUNTIMES: runtimes };
dist.write("service-worker.js", bundle("src/service_worker.ts", "iife", constants));

for (const path of [
  "../LICENSE-MIT",
  "../LICENSE-APACHE",
  "../assets/fonts/OFL.txt",
  "../assets/licences/crates.txt",
  ...readdirSync("licences").map((name) => `licences/${name}`),
])
  dist.write(`licences/${path.split("/").at(-1)}`, readFileSync(path));
console.log(`The site is in web/${root}.`);
