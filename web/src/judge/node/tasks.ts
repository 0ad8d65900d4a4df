// The event loop. Its clock is not real: a timer fires as soon as nothing is due before it.

type Callback = (...values: unknown[]) => void;
type Task = { due: number; run: () => void; isCancelled: boolean };

const tasks: Task[] = [];
let now = 0;

function queue(task: Task): Task {
  tasks.splice(tasks.findLastIndex((other) => other.due <= task.due) + 1, 0, task);
  return task;
}

export function later(run: () => void, delay = 0): Task {
  return queue({ due: now + delay, run, isCancelled: false });
}

/** Runs the next task. Returns false when no task is left. */
export function runNextTask(): boolean {
  const task = tasks.shift();
  if (task && !task.isCancelled) {
    now = task.due;
    task.run();
  }
  return task !== undefined;
}

function cancel(task?: Task): void {
  if (task) task.isCancelled = true;
}

export const timers = {
  setImmediate: (run: Callback, ...values: unknown[]) => later(() => run(...values)),
  setTimeout: (run: Callback, delay = 1, ...values: unknown[]) =>
    later(() => run(...values), Math.max(1, delay)),
  setInterval(run: Callback, delay = 1): Task {
    const task = later(() => {
      run();
      task.due = now + Math.max(1, delay);
      queue(task);
    }, delay);
    return task;
  },
  clearImmediate: cancel,
  clearTimeout: cancel,
  clearInterval: cancel,
};
