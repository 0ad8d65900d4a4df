// Keeps the errors that have failed a promise and have not been handled. `../rejections.ts` makes the
// program report those of its `async` functions and `catch` clauses, and the rest pass through `then`.

export const unhandled = new Set<unknown>();

export function rejected(error: unknown): unknown {
  unhandled.add(error);
  return error;
}

export function handled(error: unknown): unknown {
  unhandled.delete(error);
  return error;
}

/** A callback whose error fails a promise. */
function watched(callback: (...values: unknown[]) => unknown): (...values: unknown[]) => unknown {
  return (...values) => {
    try {
      return callback(...values);
    } catch (error) {
      throw rejected(error);
    }
  };
}

/** The engine's own nameless callbacks only pass an error on to another promise. */
function isPassingOn(callback: { name: string }): boolean {
  return callback.name === "" && String(callback).includes("[native code]");
}

const plainThen = Promise.prototype.then;

function then(this: Promise<unknown>, onValue: unknown, onError: unknown): Promise<unknown> {
  const handles = typeof onError === "function" && !isPassingOn(onError);
  return plainThen.call(
    this,
    typeof onValue === "function" ? watched((value) => onValue(value)) : undefined,
    handles ? watched((error) => onError(handled(error))) : (onError as undefined),
  );
}

// biome-ignore lint/suspicious/noThenProperty: it is the promise's own.
Object.defineProperty(Promise.prototype, "then", { value: then });

// These two functions handle the errors of the promises that they are given.
for (const name of ["allSettled", "any"] as const) {
  const plain = Promise[name] as (promises: unknown[]) => Promise<unknown>;
  const handling = (given: Iterable<unknown>) => {
    const promises = [...given];
    for (const promise of promises) Promise.resolve(promise).catch(handled);
    return plain.call(Promise, promises);
  };
  Object.defineProperty(Promise, name, { value: handling });
}
