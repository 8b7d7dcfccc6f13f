import { compareBosses } from './tournament.js';

const FIGHTS = 1000;

const rows = compareBosses(FIGHTS);
const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
rows.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);

console.log(
  `${FIGHTS} seeded fights a row. Change is in points of win rate, with a 95% interval.\n`,
);
for (const row of rows) {
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
}
