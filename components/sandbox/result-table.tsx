"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Table } from "@/components/ui/table";
import type { CommandResult } from "@/lib/sql/results";
import { CellValue } from "./cell-value";

/** How many cells are drawn at once. More would make the page stutter. */
export const CELL_BUDGET = 6000;

// int8, int2, int4, oid, float4, float8, money and numeric
const numberTypes = new Set([20, 21, 23, 26, 700, 701, 790, 1700]);

interface ResultTableProps {
  result: CommandResult;
  label?: string;
  /** This table's share of the budget. */
  cells?: number;
  /** Leaves out the line that counts the rows. */
  bare?: boolean;
  /** For each row that carries a mark, its kind and what it means. */
  marks?: ({ kind: string; label: string } | null)[];
}

export function ResultTable({ result, label, cells = CELL_BUDGET, bare, marks }: ResultTableProps) {
  const t = useTranslations("sandbox");
  const columns = result.columns ?? [];
  const rowsIn = (budget: number) => Math.ceil(budget / Math.max(columns.length, 1));
  const [extra, setExtra] = useState(0);
  const rows = result.rows.slice(0, rowsIn(cells) + extra);
  const classes = columns.map((column) => (numberTypes.has(column.typeOid) ? "text-right" : undefined));

  return (
    <div className="min-w-0">
      {columns.length > 0 && (
        <Table label={label ?? t("result")} dense className="result-table">
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th key={index} scope="col" className={classes[index]}>
                  {column.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, rowIndex) => (
              <tr key={rowIndex} data-marked={marks?.[rowIndex]?.kind}>
                {row.map((cell, index) => (
                  <td key={index} className={classes[index]}>
                    {index === 0 && marks?.[rowIndex] && (
                      <span
                        role="img"
                        aria-label={marks[rowIndex].label}
                        title={marks[rowIndex].label}
                        className="row-mark"
                      />
                    )}
                    <CellValue cell={cell} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <div className="mt-1.5 flex flex-wrap items-center gap-2 px-1 text-muted text-xs empty:hidden">
        {!result.tag.startsWith("SELECT") && result.tag && <span className="command-tag">{result.tag}</span>}
        {rows.length < result.rowCount
          ? t("someRows", { shown: rows.length, count: result.rowCount })
          : !bare && t("rows", { count: result.rowCount })}
        {rows.length < result.rows.length && (
          <Button size="sm" onClick={() => setExtra(extra + rowsIn(CELL_BUDGET))}>
            {t("moreRows")}
          </Button>
        )}
      </div>
    </div>
  );
}
