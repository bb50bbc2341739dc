import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import { Sentence } from "@/components/ui/sentence";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import { lineInFile } from "@/lib/grading/code";
import { useLab } from "./session/lab-context";

/** The DAG files that are not in the editor, and fail to import. */
export function OtherImportErrors({ others = [] }: { others?: readonly DagFile[] }) {
  const t = useTranslations("dag.code");
  const { present } = useLab();
  const failures = others.flatMap(({ name }) => {
    const error = present.files.get(name)?.result.error;
    return error ? [{ name, error, line: lineInFile(error, name) }] : [];
  });
  if (failures.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list
    <div tabIndex={0} className="max-h-24 shrink-0 overflow-auto border-b -outline-offset-2">
      {failures.map(({ name, error, line }) => (
        <Notice key={name} tone="warning" className="rounded-none py-2!">
          <Sentence text={t("otherError", { name })} /> {line && `${t("line", { line })} `}
          {error.type}: {error.message}
        </Notice>
      ))}
    </div>
  );
}
