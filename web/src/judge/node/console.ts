// The console. It prints numbers and strings just as Node does, and other values much like it.

import { write } from "./ending";

function show(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  return Object.prototype.toString.call(value);
}

const CONVERSIONS: Record<string, (value: unknown) => string> = {
  "%s": (value) =>
    typeof value === "object" && !Array.isArray(value) ? String(value) : show(value),
  "%d": (value) => show(typeof value === "bigint" ? value : Number(value)),
  "%i": (value) => show(typeof value === "bigint" ? value : Number.parseInt(String(value), 10)),
  "%f": (value) => show(Number.parseFloat(String(value))),
  "%j": (value) => JSON.stringify(value),
  "%o": show,
  "%O": show,
};

export function format(...values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%./g, (mark) => {
      const convert = CONVERSIONS[mark];
      return convert && values.length > 1 ? convert(values.splice(1, 1)[0]) : mark;
    });
  }
  return values.map(show).join(" ");
}

function printer(stream: number): (...values: unknown[]) => void {
  return (...values) => write(stream, `${format(...values)}\n`);
}

const [toOutput, toError] = [printer(1), printer(2)];

export const console = {
  log: toOutput,
  info: toOutput,
  debug: toOutput,
  error: toError,
  warn: toError,
  assert: (holds: unknown) => {
    if (!holds) toError("Assertion failed");
  },
};
