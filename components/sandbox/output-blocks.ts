import type { Notice, StatementResult } from "@/lib/sql/results";

export type OutputBlock = { key: string } & (
  | { kind: "tags"; statements: StatementResult[] }
  | { kind: "notices"; notices: Notice[] }
  | { kind: "rows"; statement: StatementResult }
);

/** Lays results out in order, with neighbouring command tags on one line so that the rows stand out. */
export function outputBlocks(statements: StatementResult[]): OutputBlock[] {
  const blocks: OutputBlock[] = [];
  for (const statement of statements) {
    const { from, notices } = statement;
    if (notices.length > 0) blocks.push({ key: `notices-${from}`, kind: "notices", notices });
    const last = blocks.at(-1);
    if (statement.columns) blocks.push({ key: `rows-${from}`, kind: "rows", statement });
    else if (last?.kind === "tags") last.statements.push(statement);
    else blocks.push({ key: `tags-${from}`, kind: "tags", statements: [statement] });
  }
  return blocks;
}
