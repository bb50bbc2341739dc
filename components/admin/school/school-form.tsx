"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ChangeEvent, useState } from "react";
import { useErrorWords } from "@/components/forms/error-words";
import { Form } from "@/components/forms/form";
import { bringIntoView } from "@/components/forms/form-refusal";
import { useLanguage } from "@/components/i18n/use-language";
import { Field, TextArea } from "@/components/ui/field";
import { SectionCard } from "@/components/ui/section-card";
import { Tabs } from "@/components/ui/tabs";
import { useHydrated } from "@/components/ui/use-hydrated";
import { writtenIn } from "@/lib/i18n/language-tags";
import type { Language } from "@/lib/i18n/languages";
import {
  lineKinds,
  markdownKinds,
  type PictureKind,
  type SchoolValues,
  type TextKind,
  textField,
  textKinds,
  textLimits,
} from "@/lib/school/fields";
import { AccentField } from "./accent-field";
import { Conflicts } from "./conflicts";
import { PictureField } from "./picture-field";
import { useSchoolEdits } from "./use-school-edits";

interface Props {
  values: SchoolValues;
  languages: { id: Language; label: string }[];
  /** The addresses of what the site shows now. */
  pictures: Record<PictureKind, string>;
}

const SAVE_IN_SIGHT = "[&_[type=submit]]:sticky [&_[type=submit]]:bottom-4 [&_[type=submit]]:shadow-float";

const rows = { home: 6, contact: 3, terms: 8, privacy: 8 };

export function SchoolForm({ values, languages, pictures }: Props) {
  const t = useTranslations("schoolForm");
  const edits = useSchoolEdits(values);
  const [language, setLanguage] = useState(useLanguage());
  const errors = {
    ...useErrorWords(),
    "school-changed": t("errors.changed"),
    "bad-logo": t("errors.logo"),
    "bad-preview": t("errors.preview"),
  };

  function send() {
    // A text that is too long is refused by its label, which is there only while its tab is open.
    const tooLong = languages.find(({ id }) =>
      textKinds.some((kind) => edits.value(textField(kind, id)).trim().length > textLimits[kind]),
    );
    if (tooLong) setLanguage(tooLong.id);
    return edits.save();
  }

  // With no `maxLength`, which would silently cut the end off pasted terms.
  const control = (kind: TextKind) => {
    const name = textField(kind, language);
    return {
      name,
      label: t(`fields.${kind}`),
      hint: t(`hints.${kind}`),
      lang: language,
      dir: writtenIn(language).dir,
      value: edits.value(name),
      onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => edits.set(name, event.target.value),
    };
  };

  return (
    <Form
      send={send}
      submit={t("save")}
      done={
        !edits.isEdited && (
          <p ref={bringIntoView} className="scroll-mb-8">
            {t("saved")}
          </p>
        )
      }
      errors={errors}
      className={clsx("[&_[type=submit]]:self-end", edits.isEdited && SAVE_IN_SIGHT)}
    >
      <fieldset disabled={!useHydrated()} className="min-w-0 space-y-6">
        <SectionCard title={t("look")}>
          <div className="grid grid-cols-1 gap-x-8 gap-y-6 lg:grid-cols-3">
            <PictureField kind="logo" savedPath={pictures.logo} edits={edits} />
            <AccentField edits={edits} />
            <PictureField kind="preview" savedPath={pictures.preview} edits={edits} />
          </div>
        </SectionCard>
        <SectionCard title={t("texts")}>
          <p className="max-w-3xl text-muted text-sm">{t("textsAbout")}</p>
          <Tabs label={t("language")} tabs={languages} value={language} onChange={setLanguage}>
            <div key={language} className="grid grid-cols-1 gap-4 pt-4 sm:grid-cols-2">
              {lineKinds.map((kind) => (
                <Field key={kind} {...control(kind)} autoComplete="off" />
              ))}
              {markdownKinds.map((kind) => (
                <TextArea key={kind} {...control(kind)} rows={rows[kind]} className="col-span-full" />
              ))}
            </div>
          </Tabs>
        </SectionCard>
      </fieldset>
      <Conflicts edits={edits} pictures={pictures} />
    </Form>
  );
}
