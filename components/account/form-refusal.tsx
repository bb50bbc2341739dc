import { useLocale, useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

/** Marks the refused fields until they are edited, moves to the first, and gives each problem under its label. */
export function pointAtFields(form: HTMLFormElement, fields: Record<string, string> = {}): string[] {
  const refused = [...form.querySelectorAll<HTMLInputElement>("[name]")].filter(
    ({ name, labels }) => fields[name] && labels?.[0],
  );
  refused[0]?.focus();
  return refused.map((field) => {
    field.ariaInvalid = "true";
    field.addEventListener("input", () => field.removeAttribute("aria-invalid"), { once: true });
    return `${field.labels?.[0]?.textContent}: ${fields[field.name]}`;
  });
}

export function FormRefusal({ error, lines }: { error: string; lines: string[] }) {
  const t = useTranslations("common");
  const locale = useLocale();
  const signIn = error === "signed-out" && (
    <ButtonLink size="sm" href={`/${locale}/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`}>
      {t("signIn")}
    </ButtonLink>
  );
  return (
    <Notice tone="danger" action={signIn}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}
