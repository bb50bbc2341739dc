import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { cardClass } from "@/components/ui/card";
import type { FileDifference } from "@/lib/publishing/outcome";

const tones = { added: "success", changed: "neutral", removed: "danger" } as const;
const looks: Record<string, string> = {
  "+": "bg-success-soft text-success",
  "-": "bg-danger-soft text-danger",
  "@": "text-muted",
};

/** Each file that differs. A few files start open, and many start closed. */
export function DifferenceView({ difference }: { difference: FileDifference[] }) {
  const t = useTranslations("admin.courses");
  return (
    <ul aria-label={t("difference")} className={clsx(cardClass, "divide-y overflow-hidden")}>
      {difference.map(({ path, kind, lines }) => {
        const name = (
          <>
            <Badge tone={tones[kind]}>{t(`changes.${kind}`)}</Badge>{" "}
            <span className="wrap-anywhere font-mono text-ink text-xs">{path}</span>
          </>
        );
        if (lines.length === 0)
          return (
            <li key={path} className="px-4 py-2.5">
              {name}
            </li>
          );
        return (
          <li key={path}>
            <details open={difference.length <= 5}>
              <summary className="px-4 py-2.5 -outline-offset-2 hover:bg-hover">{name}</summary>
              <pre className="wrap-anywhere whitespace-pre-wrap border-t py-2 font-mono text-[0.8125rem] leading-5">
                {lines.map((line, index) => (
                  <span key={index} className={clsx("block px-4", looks[line.charAt(0)])}>
                    {line}
                  </span>
                ))}
              </pre>
            </details>
          </li>
        );
      })}
    </ul>
  );
}
