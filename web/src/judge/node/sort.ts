// With a comparator that contradicts itself, such as one that returns a boolean, a sort's result depends
// on its method. So this sort asks the same questions as Node's: it takes the run at the array's start,
// and inserts the other items into that. Node merges runs in a long array, where QuickJS's sort serves.

type Comparator = (a: unknown, b: unknown) => number;

const LONG = 64;
const plainSort = Array.prototype.sort;

/** The length of the run at the start. A falling run is turned round. */
function takeRun(items: unknown[], compare: Comparator): number {
  const isFalling = compare(items[1], items[0]) < 0;
  let end = 2;
  while (end < items.length && compare(items[end], items[end - 1]) < 0 === isFalling) end++;
  if (isFalling) {
    for (const [index, item] of items.slice(0, end).entries()) items[end - 1 - index] = item;
  }
  return end;
}

function insert(items: unknown[], index: number, compare: Comparator): void {
  const item = items[index];
  let [low, high] = [0, index];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(item, items[middle]) < 0) high = middle;
    else low = middle + 1;
  }
  items.copyWithin(low + 1, low, index)[low] = item;
}

function sort(this: unknown[], compare?: Comparator): unknown[] {
  const isPlain = Array.isArray(this) && this.length >= 2 && !this.includes(undefined);
  if (typeof compare !== "function" || !isPlain) return plainSort.call(this, compare);
  const sorted = takeRun(this, compare);
  if (sorted < this.length && this.length >= LONG) return plainSort.call(this, compare);
  for (let index = sorted; index < this.length; index++) insert(this, index, compare);
  return this;
}

Object.defineProperty(Array.prototype, "sort", { value: sort });
