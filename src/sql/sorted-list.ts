const MAX_WIDTH = 64;

/** A B-tree whose branches know how many items lie under them. A short list is one plain array. */
type Tree<Item> = Item[] | Branch<Item>;

interface Branch<Item> {
  readonly children: Tree<Item>[];
  length: number;
}

/** A list kept in order, with lookup by position. Every step is logarithmic. Positions count from 0. */
export class SortedList<Item> {
  private root: Tree<Item> = [];

  constructor(private readonly compare: (a: Item, b: Item) => number) {}

  get size(): number {
    return this.root.length;
  }

  /** Undefined outside the list. */
  at(position: number): Item | undefined {
    if (position < 0 || position >= this.size) return undefined;
    let tree = this.root;
    let rest = position;
    while (!Array.isArray(tree)) {
      let child = 0;
      while (rest >= tree.children[child].length) rest -= tree.children[child++].length;
      tree = tree.children[child];
    }
    return tree[rest];
  }

  /** The items from position `from` up to, but not including, `to`. */
  slice(from = 0, to = this.size): Item[] {
    const items: Item[] = [];
    collect(this.root, from, to, items);
    return items;
  }

  /** How many items come strictly before `item`: the position of the first of its equals, if it has any. */
  countBefore(item: Item): number {
    return this.search(item, false);
  }

  /** How many items come before `item` or equal it: the position that `insert` would give it. */
  countUpTo(item: Item): number {
    return this.search(item, true);
  }

  /** Puts the item behind its equals, and returns its position. */
  insert(item: Item): number {
    const position = this.countUpTo(item);
    // A literal has room for one item, where growing an empty array makes room for seventeen.
    if (this.size === 0) this.root = [item];
    else {
      const overflow = insertInto(this.root, position, item);
      if (overflow) this.root = branchOf([this.root, overflow]);
    }
    return position;
  }

  /** Removes the first item equal to `item`, and returns the position that it had, or -1 if there is none. */
  remove(item: Item): number {
    const position = this.countBefore(item);
    const found = this.at(position);
    if (found === undefined || this.compare(found, item) !== 0) return -1;
    this.removeAt(position);
    return position;
  }

  /** Takes a position within the list. */
  removeAt(position: number): Item {
    const item = removeFrom(this.root, position);
    while (!Array.isArray(this.root) && this.root.children.length === 1) this.root = this.root.children[0];
    return item;
  }

  private search(item: Item, passesEquals: boolean): number {
    let tree = this.root;
    let passed = 0;
    for (;;) {
      let low = 0;
      let high = Array.isArray(tree) ? tree.length : tree.children.length - 1;
      while (low < high) {
        const middle = (low + high) >> 1;
        const order = this.compare(Array.isArray(tree) ? tree[middle] : lastOf(tree.children[middle]), item);
        if (order < 0 || (passesEquals && order === 0)) low = middle + 1;
        else high = middle;
      }
      if (Array.isArray(tree)) return passed + low;
      for (let child = 0; child < low; child++) passed += tree.children[child].length;
      tree = tree.children[low];
    }
  }
}

function branchOf<Item>(children: Tree<Item>[]): Branch<Item> {
  return { children, length: children.reduce((sum, child) => sum + child.length, 0) };
}

function lastOf<Item>(tree: Tree<Item>): Item {
  return Array.isArray(tree) ? tree[tree.length - 1] : lastOf(tree.children[tree.children.length - 1]);
}

/** Returns the tree's upper half if it had to split. */
function insertInto<Item>(tree: Tree<Item>, position: number, item: Item): Tree<Item> | undefined {
  if (Array.isArray(tree)) {
    for (let slot = tree.length; slot > position; slot--) tree[slot] = tree[slot - 1];
    tree[position] = item;
    return tree.length > MAX_WIDTH ? tree.splice(MAX_WIDTH / 2) : undefined;
  }
  const { children } = tree;
  let child = 0;
  let rest = position;
  while (rest > children[child].length) rest -= children[child++].length;
  tree.length++;
  const overflow = insertInto(children[child], rest, item);
  if (overflow) children.splice(child + 1, 0, overflow);
  if (children.length <= MAX_WIDTH) return undefined;
  const upper = branchOf(children.splice(MAX_WIDTH / 2));
  tree.length -= upper.length;
  return upper;
}

/** Drops empty subtrees and leaves thin ones: the tree never gets deeper than it was at its largest. */
function removeFrom<Item>(tree: Tree<Item>, position: number): Item {
  if (Array.isArray(tree)) {
    const item = tree[position];
    for (let slot = position + 1; slot < tree.length; slot++) tree[slot - 1] = tree[slot];
    tree.pop();
    return item;
  }
  const { children } = tree;
  let child = 0;
  let rest = position;
  while (rest >= children[child].length) rest -= children[child++].length;
  tree.length--;
  const item = removeFrom(children[child], rest);
  if (children[child].length === 0) children.splice(child, 1);
  return item;
}

function collect<Item>(tree: Tree<Item>, from: number, to: number, items: Item[]): void {
  if (Array.isArray(tree)) {
    for (let slot = Math.max(from, 0); slot < Math.min(to, tree.length); slot++) items.push(tree[slot]);
    return;
  }
  let passed = 0;
  for (const child of tree.children) {
    if (passed >= to) return;
    if (passed + child.length > from) collect(child, from - passed, to - passed, items);
    passed += child.length;
  }
}
