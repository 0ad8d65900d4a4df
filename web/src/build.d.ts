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
