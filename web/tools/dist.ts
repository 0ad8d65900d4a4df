// Writes the site's files under names that carry a hash of their contents, so that a browser never
// mixes the files of two releases.

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

type Contents = Uint8Array | string;

export function digest(...all: Contents[]): Buffer {
  const hash = createHash("sha256");
  for (const contents of all) hash.update(contents);
  return hash.digest();
}

function shortHash(...all: Contents[]): string {
  return digest(...all).toString("hex", 0, 5);
}

export class Dist {
  /** The files that `add` has written. */
  readonly added: string[] = [];

  constructor(private readonly root: string) {
    rmSync(root, { recursive: true, force: true });
  }

  /** Under this very name. */
  write(path: string, contents: Contents): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), contents);
  }

  /** Gives the file's path, with the hash before its extension. */
  add(name: string, contents: Contents): string {
    const path = name.replace(/\.\w+$/, `-${shortHash(contents)}$&`);
    this.write(path, contents);
    this.added.push(path);
    return path;
  }

  /** A runtime's files find each other by name, so their folder carries the hash. */
  addRuntime(name: Language, files: Record<string, Uint8Array>): (typeof RUNTIMES)[Language] {
    const folder = `runtimes/${name}-${shortHash(...Object.values(files))}/`;
    let size = 0;
    for (const [file, contents] of Object.entries(files)) {
      this.write(folder + file, contents);
      // Modules are imported, and so are not counted as they arrive.
      if (!/\.m?js$/.test(file)) size += contents.length;
    }
    return { folder, paths: Object.keys(files).map((file) => folder + file), size };
  }
}
