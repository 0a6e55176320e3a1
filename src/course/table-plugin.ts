import type { MdastPluginDefinition } from 'satteri';

const MOST_COLUMNS_ON_A_PHONE = 2;
const LONG_WORD = /\w{24}/;

/** Gives each cell of a wide table its column's heading, for the stylesheet to stack them with. */
export const tablePlugin: MdastPluginDefinition = {
  name: 'cell-headings',
  table(table, context) {
    const [head, ...rows] = table.children;
    const headings = head?.children.map((cell) => context.textContent(cell)) ?? [];
    const hasLongWord = rows.some(({ children }) =>
      children.some((cell) => LONG_WORD.test(context.textContent(cell))),
    );
    if (headings.length <= MOST_COLUMNS_ON_A_PHONE && !hasLongWord) return;
    context.setField(table, 'data', { hProperties: { className: ['wide'] } });
    for (const row of rows) {
      for (const [column, cell] of row.children.entries()) {
        context.setField(cell, 'data', { hProperties: { dataHeading: headings[column] } });
      }
    }
  },
};
