// What `tools/build.ts` fills in. A size is in bytes, which a compressing host does not tell.

type Language = "python" | "javascript" | "clang";

/** Where the site's files are. Each name carries a hash of the file. */
declare const FILES: {
  module: string;
  moduleSize: number;
  bindings: string;
  editor: string;
  workers: Record<Language | "wasi", string>;
};

/** A folder's name ends with a slash, and carries a hash of all that is in it. */
declare const RUNTIMES: Record<Language, { folder: string; paths: string[]; size: number }>;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

/** What Node has: its modules, and the names in each object that we stand in for. */
declare const NODE: { modules: string[]; names: Record<string, string[]> };

/** The package of that name, and not Node's own module. It has the same types. */
declare module "events/" {
  export { EventEmitter } from "node:events";
}
