// Renames the functions of a bound module, so that sorting them by name puts like beside like, where
// gzip finds what they share. The argument is the module's path.
//
// The copies of a generic function differ only in the hash that ends their names. wasm-bindgen writes
// functions from the longest to the shortest, so a running number in place of that hash makes the
// copies sort by their length.

import { readFileSync, writeFileSync } from "node:fs";

const path = process.argv[2];
if (!path) throw new Error("Name the module.");
const module = readFileSync(path);
const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(module), "name");
if (!section) throw new Error(`${path} has no names.`);

const names = Buffer.from(section);
let count = 0;
// Each number is as long as the hash, so the lengths that the module records stay true.
const numbered = names
  .toString("latin1")
  .replace(/::h[0-9a-f]{16}/g, () => `::h${String(count++).padStart(16, "0")}`);
module.write(numbered, module.indexOf(names), "latin1");
writeFileSync(path, module);
