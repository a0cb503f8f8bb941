/** An item that the caller knows to be there. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

/** The same as `rows.flat()`, which is many times slower. */
export function joined<Item>(rows: readonly (readonly Item[])[]): Item[] {
  const items: Item[] = [];
  for (const row of rows) for (const item of row) items.push(item);
  return items;
}

export function transposed<Item>(rows: readonly (readonly Item[])[]): Item[][] {
  return (rows[0] ?? []).map((_, j) => rows.map((row) => row[j]).filter((item) => item !== undefined));
}
