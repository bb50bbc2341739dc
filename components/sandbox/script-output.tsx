"use client";

import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo, useState } from "react";
import { Button } from "@/components/ui/button";
import type { Notice, ScriptResult, StatementResult } from "@/lib/sql/results";
import { lineOfError, noticeText } from "@/lib/sql/results";
import { outputBlocks } from "./output-blocks";
import { CELL_BUDGET, ResultTable } from "./result-table";
import { SqlErrorView } from "./sql-error-view";

const STATEMENTS_AT_ONCE = 100;
const MAX_NOTICES = 100;

interface ScriptOutputProps {
  result: ScriptResult;
  script?: string;
  /** How many cells its tables may draw between them. */
  cells?: number;
}

/** What each statement of a script gave, then its error. With `script`, the error names its line. */
export const ScriptOutput = memo(function ScriptOutput({ result, script, cells = CELL_BUDGET }: ScriptOutputProps) {
  const t = useTranslations("sandbox");
  const [limit, setLimit] = useState(STATEMENTS_AT_ONCE);
  const { statements, error } = result;
  if (statements.length === 0 && !error) return <p className="px-1.5 text-muted text-sm">{t("noStatements")}</p>;

  const blocks = outputBlocks(statements.slice(-limit));
  const share = cells / blocks.filter((block) => block.kind === "rows").length;
  return (
    <div className="min-w-0 space-y-3">
      {statements.length > limit && (
        <Button size="sm" onClick={() => setLimit(limit + STATEMENTS_AT_ONCE)}>
          {t("earlier", { count: statements.length - limit })}
        </Button>
      )}
      {blocks.map((block) => {
        if (block.kind === "tags") return <Tags key={block.key} statements={block.statements} script={script} />;
        if (block.kind === "notices") return <Notices key={block.key} notices={block.notices} />;
        return <ResultTable key={block.key} result={block.statement} cells={share} />;
      })}
      {error && error.notices.length > 0 && <Notices notices={error.notices} />}
      {error && <SqlErrorView error={error} line={script === undefined ? undefined : lineOfError(script, error)} />}
    </div>
  );
});

function Tags({ statements, script }: { statements: StatementResult[]; script?: string }) {
  return (
    <div className="flex gap-2 px-0.5">
      <Check className="mt-0.5 text-success" />
      <ol className="flex flex-wrap gap-1">
        {statements.map(({ tag, from, to }) => (
          <li key={from} title={script?.slice(from, Math.min(to, from + 300))} className="command-tag">
            {tag}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Notices({ notices }: { notices: Notice[] }) {
  const t = useTranslations("sandbox");
  const lines = notices.slice(0, MAX_NOTICES).map((notice) => noticeText(notice).slice(0, 1000));
  if (notices.length > MAX_NOTICES) lines.push(t("moreNotices"));
  return (
    <p className="wrap-anywhere whitespace-pre-wrap border-warning border-l-2 pl-3 font-mono text-xs leading-5">
      {lines.join("\n")}
    </p>
  );
}
