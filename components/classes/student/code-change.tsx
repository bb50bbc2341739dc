import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { changedLines } from "./changed-lines";

const looks = {
  same: { Line: "span", sign: " ", className: "" },
  added: { Line: "ins", sign: "+", className: "bg-success-soft text-success" },
  removed: { Line: "del", sign: "−", className: "bg-danger-soft text-danger" },
} as const;

/** The whole answer, with the lines that came and went marked. */
export function CodeChange({ before, after }: { before: string; after: string }) {
  const t = useTranslations("classes.student");
  const lines = useMemo(() => changedLines(before, after), [before, after]);
  return (
    <>
      {lines.every(({ kind }) => kind === "same") && (
        <p className="border-b px-3 py-2 text-muted text-sm">{t("unchanged")}</p>
      )}
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long code
        tabIndex={0}
        className="max-h-160 overflow-auto py-2 font-mono text-[0.8125rem] leading-5"
      >
        <code className="block w-max min-w-full">
          {lines.map(({ kind, text }, index) => {
            const { Line, sign, className } = looks[kind];
            return (
              <Line key={index} className={`block px-3 no-underline ${className}`}>
                <span className="select-none">{sign} </span>
                {text}
              </Line>
            );
          })}
        </code>
      </pre>
    </>
  );
}
