// A table from rows and a description of its columns.

/** @import {Child} from "./dom.js" */
import { element } from "./dom.js";

/**
 * A column holds numbers unless its style says otherwise. A phone leaves out the "wide" ones.
 * @template Row
 * @typedef {{title: string, style?: string, cell: (row: Row) => Child}} Column
 */

/**
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {(Column<Row> | false)[]} wanted
 */
export function table(label, rows, wanted) {
  const columns = wanted.flatMap((column) => column || []);
  const heads = columns.map(({ title, style }) =>
    element("th", { scope: "col", class: style }, title),
  );
  const lines = rows.map((row) =>
    element(
      "tr",
      {},
      ...columns.map(({ title, style, cell }) =>
        element("td", { class: style, "data-title": title }, cell(row)),
      ),
    ),
  );
  return element(
    "table",
    { "aria-label": label },
    element("thead", {}, element("tr", {}, ...heads)),
    element("tbody", {}, ...lines),
  );
}
