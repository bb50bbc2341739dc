import { useTranslations } from "next-intl";
import { CellValue } from "@/components/sandbox/cell-value";
import { Table } from "@/components/ui/table";
import type { RowDifference } from "@/lib/grading/report";

interface Props {
  label: string;
  names: string[];
  changed: NonNullable<RowDifference["changed"]>;
}

/**
 * A line for each cell that differs, under the key of its row. The other cells are left out, so that what is wrong is
 * on a phone's screen without scrolling sideways.
 */
export function ChangedRows({ label, names, changed: { key, rows } }: Props) {
  const t = useTranslations("exercise.evidence");
  return (
    <Table
      label={label}
      dense
      className="result-table [&_td]:wrap-anywhere [&_td]:whitespace-pre-wrap!"
      columns={[t("column"), t("found"), t("expected")]}
    >
      {rows.map(({ expected, actual, at }, index) => (
        <tbody key={index}>
          {key > 0 && (
            <tr>
              <td colSpan={3} className="bg-sunken text-muted">
                {names.slice(0, key).map((name, column) => (
                  <span key={column} className="mr-3">
                    {name}{" "}
                    <span className="text-ink">
                      <CellValue cell={expected[column] ?? null} />
                    </span>
                  </span>
                ))}
              </td>
            </tr>
          )}
          {at.map((column) => (
            <tr key={column}>
              <td>{names[column]}</td>
              <td className="bg-danger-soft">
                <mark className="bg-transparent font-semibold text-danger">
                  <CellValue cell={actual[column] ?? null} />
                </mark>
              </td>
              <td className="bg-success-soft">
                <CellValue cell={expected[column] ?? null} />
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </Table>
  );
}
