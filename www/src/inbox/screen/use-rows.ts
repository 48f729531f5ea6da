import { useEffect, useState } from "preact/hooks";
import { inbox, summary } from "../client.ts";
import type { Row, View } from "../store/views.ts";

export interface Rows {
  view: View;
  count: number;
  /** The index of the first of `rows`. */
  start: number;
  rows: Row[];
}

const PAGE_LENGTH = 50;

/** The rows around index `near`, fetched from the worker. The last answer stands until the next has come. */
export function useRows(view: View, near: number): Rows | undefined {
  const [rows, setRows] = useState<Rows>();
  const start = Math.max(0, Math.floor(near / PAGE_LENGTH) - 1) * PAGE_LENGTH;
  useEffect(() => {
    // The worker answers in order, so a late answer never replaces a newer one.
    inbox()
      .rows(view, start, start + 4 * PAGE_LENGTH)
      .then((answer) => setRows({ view, start, ...answer }));
  }, [JSON.stringify(view), start, summary.value]);
  return rows;
}
