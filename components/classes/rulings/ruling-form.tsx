import { useTranslations } from "next-intl";
import { useState } from "react";
import { Words } from "@/components/exercise/words";
import { Form, type FormValues } from "@/components/forms/form";
import { Checkbox, Field, TextArea } from "@/components/ui/field";
import type { ApiResult } from "@/lib/api/call-api";
import type { Decision } from "@/lib/classes/rulings";
import type { Criterion } from "@/lib/grading/kinds/project/plan";
import { MAX_REASON_LENGTH, type Ruling } from "@/lib/progress/review";
import { sumOf } from "@/lib/progress/score";

import { useRulingErrors } from "./use-ruling-errors";

/** What the form of a decision holds. This browser keeps it until it is sent, as it keeps a comment. */
export interface UnsentRuling {
  decision: Decision["decision"];
  reason: string;
  /** As typed, by the name of the rubric's line. */
  points: [name: string, typed: string][];
}

interface Props {
  /** The one to change. */
  ruling: Ruling | null;
  /** Only for a project's submission. */
  rubric: Criterion[] | undefined;
  /** Chosen at first, if there is no ruling. */
  suggested: Decision["decision"];
  otherPasses: number;
  unsent: UnsentRuling | null;
  onEdit: (unsent: UnsentRuling) => void;
  send: (decision: Omit<Decision, "replaces">) => Promise<ApiResult<unknown>>;
}

export function RulingForm({ ruling, rubric, suggested, otherPasses, unsent, onEdit, send }: Props) {
  const t = useTranslations("projects.staff");
  const errors = useRulingErrors();
  const [fields, setFields] = useState<UnsentRuling>(
    unsent ?? {
      decision: ruling ? (ruling.outcome === "accepted" ? "accepted" : "rejected") : suggested,
      reason: ruling?.reason ?? "",
      points: ruling?.scores?.map(({ name, points }) => [name, String(points)]) ?? [],
    },
  );
  function edit(change: Partial<UnsentRuling>) {
    const edited = { ...fields, ...change };
    setFields(edited);
    onEdit(edited);
  }
  const { decision, reason } = fields;
  const typed = new Map(fields.points);
  const given = (rubric ?? []).flatMap(({ name }) =>
    typed.get(name) ? [[name, Number(typed.get(name))] as const] : [],
  );
  const accepts = decision === "accepted";

  const choice = (value: typeof decision, label: string) => (
    <Checkbox
      type="radio"
      name="decision"
      label={label}
      checked={decision === value}
      onChange={() => edit({ decision: value })}
    />
  );
  const submit = ({ withOthers }: FormValues) =>
    send({ decision, reason, points: Object.fromEntries(given), withOthers: withOthers !== undefined });

  return (
    <Form send={submit} errors={errors} size="sm" submit={t(accepts ? "accept" : rubric ? "return" : "reject")}>
      {rubric && (
        <fieldset className="min-w-0 max-w-2xl space-y-3 text-sm">
          <legend className="font-medium text-ink">{t("rubric")}</legend>
          {rubric.map(({ name, title, points, details }) => (
            <div key={name} className="grid grid-cols-[1fr_auto_auto] items-center gap-x-3 gap-y-1">
              <p className="wrap-anywhere min-w-0 text-ink">
                <Words text={title} />
              </p>
              <Field
                label={
                  <>
                    <Words text={title} />, {t("outOf", { points })}
                  </>
                }
                hideLabel
                type="number"
                step="any"
                min={0}
                max={points}
                required={accepts}
                className="relative w-20 shrink-0"
                value={typed.get(name) ?? ""}
                onChange={({ target }) => edit({ points: [...new Map(typed).set(name, target.value)] })}
              />
              <span aria-hidden className="w-14 shrink-0 text-muted tabular-nums">
                {t("outOf", { points })}
              </span>
              {details && (
                <p className="wrap-anywhere col-span-full text-muted text-xs">
                  <Words text={details} />
                </p>
              )}
            </div>
          ))}
          <p className="text-right font-medium text-ink tabular-nums">
            {t("total", {
              points: sumOf(given.map(([, points]) => points)),
              outOf: sumOf(rubric.map(({ points }) => points)),
            })}
          </p>
        </fieldset>
      )}
      <fieldset className="flex min-w-0 flex-wrap gap-x-6">
        <legend className="mb-1 font-medium text-ink text-sm">{t("decision")}</legend>
        {choice("accepted", t(rubric ? "acceptsProject" : "accepts"))}
        {choice("rejected", t(rubric ? "returns" : "rejects"))}
      </fieldset>
      <TextArea
        name="reason"
        label={t(rubric ? "remarks" : "reason")}
        hint={t(accepts ? "reasonOptional" : "reasonSeen")}
        required={!accepts}
        maxLength={MAX_REASON_LENGTH}
        rows={3}
        value={reason}
        onChange={({ target }) => edit({ reason: target.value })}
      />
      {!accepts && otherPasses > 0 && <Checkbox name="withOthers" label={t("withOthers", { count: otherPasses })} />}
    </Form>
  );
}
