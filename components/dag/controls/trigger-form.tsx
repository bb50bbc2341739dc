import { useTranslations } from "next-intl";
import { type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox, Field, TextArea } from "@/components/ui/field";
import { Sentence } from "@/components/ui/sentence";
import { parseInstant } from "@/lib/airflow/time";
import { shortInstant } from "../instants";
import { useLab } from "../session/lab-context";
import { InstantField, isInstant } from "./instant-field";
import { readConf, type TriggerOptions } from "./trigger-options";

export function TriggerForm({
  options,
  onSubmit,
}: {
  options: TriggerOptions;
  onSubmit: (options: TriggerOptions) => void;
}) {
  const t = useTranslations("dag");
  const { dag, dags, now, busy } = useLab();
  const [date, setDate] = useState(shortInstant(options.date === null ? now : parseInstant(options.date)));
  const [dateless, setDateless] = useState(options.date === null);
  const [params, setParams] = useState(new Map(Object.entries(options.params)));
  const [conf, setConf] = useState(options.conf);
  const [along, setAlong] = useState(options.along);
  const [sent, setSent] = useState(false);
  const badDate = !dateless && !isInstant(date);
  const badConf = readConf(conf) === undefined;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setSent(true);
    if (!badDate && !badConf && !busy)
      onSubmit({ date: dateless ? null : date, params: Object.fromEntries(params), conf, along });
  }

  return (
    <form onSubmit={submit} className="space-y-4">
      <InstantField
        data-autofocus
        label={t("options.date")}
        hint={t("options.dateHint")}
        error={sent && badDate && t("badInstant")}
        value={date}
        onChange={setDate}
        disabled={dateless}
      />
      <Checkbox label={t("options.noDate")} checked={dateless} onChange={({ target }) => setDateless(target.checked)} />
      {dags.map(
        ({ dagId }) =>
          dagId !== dag?.dagId && (
            <Checkbox
              key={dagId}
              label={<Sentence text={t("options.along", { dag: dagId })} />}
              className="flex"
              checked={along.includes(dagId)}
              onChange={({ target }) =>
                setAlong(target.checked ? [...along, dagId] : along.filter((other) => other !== dagId))
              }
            />
          ),
      )}
      {dag?.params.map(({ name, value, description }) => (
        <Field
          key={name}
          label={<code className="font-mono">params.{name}</code>}
          hint={description}
          placeholder={typeof value === "string" ? value : JSON.stringify(value)}
          value={params.get(name) ?? ""}
          onChange={({ target }) => setParams(new Map(params).set(name, target.value))}
        />
      ))}
      <TextArea
        label={t("options.conf")}
        rows={2}
        placeholder='{"city": "Kazan"}'
        spellCheck={false}
        error={sent && badConf && t("options.badConf")}
        value={conf}
        onChange={({ target }) => setConf(target.value)}
      />
      <Button type="submit" variant="primary" aria-disabled={busy}>
        {t("options.submit")}
      </Button>
    </form>
  );
}
