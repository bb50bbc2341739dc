import { useTranslations } from "next-intl";
import { useState } from "react";
import type { FormValues } from "@/components/forms/form";
import { FormResult } from "@/components/forms/form-result";
import { Button } from "@/components/ui/button";
import { Field, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { readChosen } from "@/components/ui/read-chosen";
import { DATE_ORDERS, DECIMAL_MARKS } from "@/lib/content/scaffold/spreadsheet/choices";
import { refusal } from "../draft/ask";
import { useStudio } from "../draft/use-studio";
import { StudioForm } from "../studio-form";
import type { OnDone } from "./add-forms";
import { areTooLarge, FilesField } from "./files-field";

/** Each field is labelled with its option too, since that is what the reader of the files asks for. */
function ReadingFields({ isOpen }: { isOpen: boolean }) {
  const t = useTranslations("studio.forms");
  const options = (words: readonly string[]) =>
    ["", ...words].map((word) => (
      <option key={word} value={word}>
        {word || t("automatic")}
      </option>
    ));
  return (
    <details open={isOpen}>
      <summary className="text-sm">{t("reading")}</summary>
      <div className="mt-3 grid grid-cols-2 gap-3">
        <Field label={t("encoding")} hint="--encoding" name="encoding" placeholder="windows-1251" />
        <Field label={t("delimiter")} hint="--delimiter" name="delimiter" pattern=".|tab" />
        <Select label={t("dateOrder")} hint="--date-order" name="dateOrder">
          {options(DATE_ORDERS)}
        </Select>
        <Select label={t("decimal")} hint="--decimal" name="decimal">
          {options(DECIMAL_MARKS)}
        </Select>
        <Field label={t("headerLine")} hint="--header-line" name="headerLine" type="number" min={0} />
        <Field label={t("yearsFrom")} hint="--years-from" name="yearsFrom" type="number" min={1000} max={2999} />
        <Field label={t("text")} hint="--text" name="text" className="col-span-2" />
      </div>
    </details>
  );
}

export function AddDatasetForm({ onDone }: { onDone: OnDone }) {
  const t = useTranslations("studio.forms");
  const { session, draft } = useStudio();
  const [chosen, setChosen] = useState<File[]>([]);
  const [name, setName] = useState("");
  const [needsChoice, setNeedsChoice] = useState(false);
  const [isSending, setSending] = useState(false);
  const [report, setReport] = useState<string[]>();

  const replace = chosen.length > 0 && Object.hasOwn(draft.files, `datasets/${name}.sql`) && !isSending;

  async function send({ encoding, delimiter, dateOrder, decimal, headerLine, yearsFrom, text }: FormValues) {
    if (areTooLarge(chosen)) return refusal("too-large");
    const files = await readChosen(chosen);
    if (!files) return refusal("unreadable");
    const choices = {
      encoding: encoding || undefined,
      delimiter: delimiter === "tab" ? "\t" : delimiter || undefined,
      dateOrder: DATE_ORDERS.find((known) => known === dateOrder),
      decimal: DECIMAL_MARKS.find((known) => known === decimal),
      headerLine: headerLine ? Number(headerLine) : undefined,
      yearsFrom: yearsFrom ? Number(yearsFrom) : undefined,
      text: text?.match(/[^,\s][^,]*/g) ?? undefined,
    };
    setSending(true);
    const answer = await session.act({ do: "add-dataset", name, files, choices, replace });
    setSending(false);
    if (!answer.ok) {
      if (answer.fields?.detail?.includes(" --")) setNeedsChoice(true);
      return answer;
    }
    await session.goToFile(answer.data.made ?? "");
    if (answer.data.report) setReport(answer.data.report);
    else onDone();
    return answer;
  }

  if (report) {
    return (
      <FormResult>
        <Notice tone="success" title={t("datasetMade")} />
        <pre lang="en" className="wrap-anywhere whitespace-pre-wrap font-mono text-xs">
          {report.join("\n")}
        </pre>
        <Button onClick={() => onDone()}>{t("done")}</Button>
      </FormResult>
    );
  }
  return (
    <StudioForm send={send} submit={t(isSending ? "loading" : replace ? "replace" : "add")}>
      <p className="text-sm">{t("datasetAbout")}</p>
      <Field
        label={t("datasetName")}
        name="name"
        required
        autoComplete="off"
        autoCapitalize="off"
        data-autofocus
        onChange={({ target }) => setName(target.value.trim().normalize())}
      />
      <FilesField files={chosen} onChange={setChosen} />
      {replace && <Notice tone="warning">{t("replacesDataset", { name })}</Notice>}
      {chosen.length > 0 && <ReadingFields isOpen={needsChoice} />}
    </StudioForm>
  );
}
