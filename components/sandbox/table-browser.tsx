"use client";

import { Eye, Table2 } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useCallback, useState } from "react";
import { Button } from "@/components/ui/button";
import type { ConsoleSandbox } from "@/lib/lab/lab";
import type { TableInfo } from "@/lib/sql/results";
import { ItemBrowser } from "./item-browser";
import { LabFailureNotice } from "./lab-failure-notice";
import { LabProgress } from "./lab-progress";
import { ResultTable } from "./result-table";
import { useLabCall } from "./use-lab-call";

const PREVIEW_ROWS = 20;

interface TableBrowserProps {
  sandbox: ConsoleSandbox;
  /** Change it when the data may have changed. */
  revision?: number;
}

/** The tables with their row counts, and the columns and first rows of the chosen one. */
export function TableBrowser({ sandbox, revision = 0 }: TableBrowserProps) {
  const t = useTranslations("sandbox");
  const format = useFormatter();
  const [chosen, choose] = useState<string>();
  const list = useCallback(() => sandbox.tables(), [sandbox]);
  const { value: tables, error, waiting, retry } = useLabCall(list, revision);

  if (!tables?.length) {
    return (
      <div className="flex min-h-16 flex-col justify-center p-3">
        {waiting && <Waiting sandbox={sandbox} />}
        {error !== undefined && <LabFailureNotice error={error} onRetry={retry} />}
        {tables && !waiting && <p className="px-1.5 text-muted text-sm">{t("noTables")}</p>}
      </div>
    );
  }

  // A view is never opened unasked, since reading it can take any time.
  const table =
    tables.find(({ sqlName }) => sqlName === chosen) ??
    tables.find(({ rowCount }) => rowCount) ??
    tables.find(({ kind }) => kind === "table");
  const items = tables.map(({ sqlName, kind, rowCount }) => ({
    name: sqlName,
    Icon: kind === "view" ? Eye : Table2,
    size: rowCount === null ? t("view") : format.number(rowCount),
  }));
  return (
    <ItemBrowser label={t("tables")} items={items} chosen={table?.sqlName} onChoose={choose} busy={waiting}>
      {table && <TableDetails key={table.sqlName} sandbox={sandbox} table={table} revision={revision} />}
    </ItemBrowser>
  );
}

function TableDetails({ sandbox, table, revision }: Required<TableBrowserProps> & { table: TableInfo }) {
  const t = useTranslations("sandbox");
  const { sqlName: name, rowCount } = table;
  const read = useCallback(() => sandbox.preview(name, PREVIEW_ROWS), [sandbox, name]);
  const { value: preview, error, waiting, retry } = useLabCall(read, revision);

  return (
    <>
      <ul aria-label={t("columnsOf", { name })} className="flex flex-wrap gap-1">
        {table.columns.map((column) => (
          <li key={column.name} className="command-tag">
            <span className="font-medium text-ink">{column.name}</span> {column.type}
          </li>
        ))}
      </ul>
      {preview && (
        <ResultTable
          label={t("previewOf", { name })}
          result={{ ...preview, rowCount: rowCount ?? preview.rowCount }}
          bare={rowCount === null && preview.rowCount === PREVIEW_ROWS}
        />
      )}
      {waiting && !preview && <Waiting sandbox={sandbox} />}
      {error !== undefined && <LabFailureNotice error={error} onRetry={retry} />}
    </>
  );
}

function Waiting({ sandbox }: { sandbox: ConsoleSandbox }) {
  const t = useTranslations("sandbox");
  return (
    <div className="appear-late px-1.5">
      <LabProgress>
        <div className="flex items-center justify-between gap-3 text-muted text-sm">
          {t("reading")}
          <Button size="sm" onClick={() => sandbox.stop()}>
            {t("stop")}
          </Button>
        </div>
      </LabProgress>
    </div>
  );
}
