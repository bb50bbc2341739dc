/** A very long cell overflows its column, rather than widening every row. */
const WIDEST_COLUMN = 100;

/** Lines of aligned columns under a header, for a terminal. */
export function tableLines(header: string[], rows: string[][]): string[] {
  const widths = header.map((name, column) =>
    Math.min(
      WIDEST_COLUMN,
      rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), name.length),
    ),
  );
  const line = (cells: string[]): string =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
  return [line(header), line(widths.map((width) => "-".repeat(width))), ...rows.map(line)];
}
