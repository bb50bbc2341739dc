import { useTranslations } from "next-intl";
import type { Cell } from "@/lib/sql/results";

const MAX_LENGTH = 2000;

/** A value as PostgreSQL printed it. NULL and empty text are marks, which no text can be mistaken for. */
export function CellValue({ cell }: { cell: Cell }) {
  return cell && cell.length <= MAX_LENGTH ? cell : <MarkedCell cell={cell} />;
}

function MarkedCell({ cell }: { cell: Cell }) {
  const t = useTranslations("sandbox.cell");
  if (cell === null) {
    return (
      <span className="cell-mark" title={t("null")}>
        NULL
      </span>
    );
  }
  if (cell === "")
    return <span role="img" className="cell-mark cell-empty" aria-label={t("empty")} title={t("empty")} />;
  return (
    <>
      {cell.slice(0, MAX_LENGTH)}
      <span className="cell-mark">{t("cut", { count: cell.length - MAX_LENGTH })}</span>
    </>
  );
}
