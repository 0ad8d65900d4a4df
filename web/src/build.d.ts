/** The bytes of each large download, which a compressing host does not tell. */
declare const SIZES: Record<"kraj" | "python" | "javascript" | "clang", number>;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

/** What Node has: its modules, and the names in `globalThis` and in each module that we stand in for. */
declare const NODE: { modules: string[]; names: Record<string, string[]> };
