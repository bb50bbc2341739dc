import { useTranslations } from "next-intl";
import { useState } from "react";
import { Field, Select } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";
import { classLimits } from "@/lib/classes/limits";
import { encodings, guessEncoding } from "@/lib/classes/roster/decode";

/** How a zip (xlsx, ods) and an old Excel file begin. Names say little: Blackboard calls its text files .xls. */
const WORKBOOKS = ["80,75,3,4", "208,207,17,224"];

/** Reads a file in the browser, so its other columns, such as grades, never leave this computer. */
export function RosterFile({ onText }: { onText(text: string): void }) {
  const t = useTranslations("staff.roster.file");
  const [read, setRead] = useState<{ bytes: Uint8Array; encoding: string }>();
  const [problem, setProblem] = useState<"large" | "workbook" | "unreadable">();

  function decode(bytes: Uint8Array, encoding: string) {
    setRead({ bytes, encoding });
    onText(new TextDecoder(encoding).decode(bytes));
  }

  async function open(file: File) {
    if (file.size > classLimits.rosterMegabytes * 2 ** 20) return "large";
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return "unreadable";
    const bytes = new Uint8Array(buffer);
    if (WORKBOOKS.includes(bytes.subarray(0, 4).join())) return "workbook";
    decode(bytes, guessEncoding(bytes));
  }

  return (
    <div className="flex flex-wrap items-start gap-4">
      <Field
        type="file"
        label={t("label")}
        accept=".csv,.tsv,.txt,.xls,text/*"
        disabled={!useHydrated()}
        error={problem && t(problem, { megabytes: classLimits.rosterMegabytes })}
        className="flex-1 basis-56"
        // Or choosing the same file again, once it is corrected, would change nothing.
        onClick={({ currentTarget }) => {
          currentTarget.value = "";
        }}
        onChange={async ({ target }) => target.files?.[0] && setProblem(await open(target.files[0]))}
      />
      {read?.bytes.some((byte) => byte > 127) && (
        <Select
          label={t("encoding")}
          hint={t("encodingHint")}
          value={read.encoding}
          onChange={({ target }) => decode(read.bytes, target.value)}
        >
          {encodings.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </Select>
      )}
    </div>
  );
}
