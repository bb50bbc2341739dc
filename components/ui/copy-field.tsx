"use client";

import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, TextArea } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";

export function CopyField({ label, text }: { label: string; text: string }) {
  const t = useTranslations("common");
  const id = useId();
  const [copied, setCopied] = useState<string>();
  const Control = text.includes("\n") ? TextArea : Field;

  async function copy() {
    const field = document.getElementById(id);
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
    // Over plain HTTP there is no clipboard API, and the selection is left for Ctrl+C.
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  }

  return (
    <div className="flex items-end gap-2">
      <Control id={id} label={label} value={text} readOnly className="flex-1 *:last:font-mono" />
      <Button onClick={copy} disabled={!useHydrated()} aria-live="polite">
        {t(copied === text ? "copied" : "copy")}
      </Button>
    </div>
  );
}

/** The browser knows the site's address better than a server behind a proxy does. */
export function CopyLink({ label, path }: { label: string; path: string }) {
  return <CopyField label={label} text={useHydrated() ? location.origin + path : path} />;
}
