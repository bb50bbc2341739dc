import { useTranslations } from "next-intl";
import type { CalloutProps } from "@/lib/content/components";

export function Callout({ kind, title, children }: CalloutProps) {
  const t = useTranslations("lesson.callout");
  return (
    <div role="note" className="callout" data-kind={kind}>
      <p className="callout-title">{title ?? t(kind)}</p>
      <div className="prose">{children}</div>
    </div>
  );
}
