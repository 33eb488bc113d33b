/** A table's rows in rising order, each with the highest total that gives it. */
export type Table<Result extends string> = readonly { readonly upTo: number; readonly result: Result }[];

export function lookUp<Result extends string>(table: Table<Result>, total: number): Result {
  const row = table.find(({ upTo }) => total <= upTo);
  if (!row) throw new RangeError(`${String(total)} is off the table`);
  return row.result;
}
