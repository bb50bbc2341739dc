import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter } from "@lezer/highlight";
import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useMemo, useRef } from "react";
import { dialect } from "@/components/editor/sql-support";
import { highlightStyle } from "@/components/editor/theme";
import { commentLimits } from "@/lib/classes/feedback/limits";
import type { CodeLanguage } from "@/lib/grading/bundle";

const parsers = { sql: dialect.language.parser, python: pythonLanguage.parser };

/** The editor's colours, by value: its classes come only with an editor. */
const colours = tagHighlighter(highlightStyle.specs.map(({ tag, color }) => ({ tag, class: color })));

function linesOf(code: string, language: CodeLanguage | undefined): ReactNode[][] {
  if (!language) return code.split("\n").map((line) => [line]);
  let line: ReactNode[] = [];
  const lines = [line];
  const put = (text: string, found: string) =>
    line.push(
      <span key={line.length} style={{ color: found.split(" ").at(-1) }}>
        {text}
      </span>,
    );
  highlightCode(code, parsers[language].parse(code), colours, put, () => {
    line = [];
    lines.push(line);
  });
  return lines;
}

interface Props {
  code: string;
  language: CodeLanguage | undefined;
  picked: number | undefined;
  /** The lines that have comments. */
  marked: Set<number | null>;
  /** `byPointer` is false for the arrow keys, which go on to the next line. */
  onPick: (line: number, byPointer: boolean) => void;
}

/** Code in which a line can be picked. The lines are radio buttons, so the keyboard stops there once. */
export function CodeLines({ code, language, picked, marked, onPick }: Props) {
  const t = useTranslations("comments.code");
  const name = useId();
  const frame = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => linesOf(code, language), [code, language]);
  const rest = code.split("\n").slice(commentLimits.lines).join("\n");

  // Only the code scrolls: the page stays where the reader is.
  useEffect(() => {
    const box = frame.current;
    const row = picked && box?.children[picked - 1];
    if (!box || !(row instanceof HTMLElement)) return;
    const top = row.offsetTop - box.scrollTop;
    if (top < 0 || top + row.offsetHeight > box.clientHeight) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [picked]);

  return (
    <div
      ref={frame}
      role="radiogroup"
      aria-label={t("lines")}
      className="relative @4xl:max-h-[70dvh] max-h-72 overflow-y-auto rounded-control border bg-surface py-2 font-mono text-[0.8125rem] text-ink leading-6"
    >
      {lines.slice(0, commentLimits.lines).map((parts, index) => (
        <label
          key={index}
          className="relative flex cursor-pointer pr-3 -outline-offset-2 outline-accent hover:bg-hover has-checked:bg-accent-soft has-focus-visible:outline-2"
          // A drag that selects some code is not a pick.
          onClickCapture={(event) => {
            if (event.detail === 0) return;
            event.preventDefault();
            if (getSelection()?.isCollapsed !== false) onPick(index + 1, true);
          }}
        >
          <input
            type="radio"
            name={name}
            className="sr-only"
            checked={picked === index + 1}
            onChange={() => onPick(index + 1, false)}
          />
          <span
            className={clsx(
              "w-11 shrink-0 select-none border-l-3 pr-3 text-right text-[0.6875rem]",
              marked.has(index + 1) ? "border-accent font-bold text-accent" : "border-transparent text-muted",
            )}
          >
            {index + 1}
            <span className="sr-only">{marked.has(index + 1) ? ` (${t("commented")}): ` : ": "}</span>
          </span>
          <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">{parts}</span>
        </label>
      ))}
      {rest && <p className="wrap-anywhere whitespace-pre-wrap pr-3 pl-11">{rest}</p>}
    </div>
  );
}
