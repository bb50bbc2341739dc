import { highlightCode } from "@lezer/highlight";
import { memo, type ReactNode } from "react";
import { dialect } from "./sql-support";
import { highlightStyle } from "./theme";

/** SQL as text, in the editor's colours. Their styles come with an editor, so the page must have one too. */
export const HighlightedSql = memo(function HighlightedSql({ code }: { code: string }): ReactNode {
  const parts: ReactNode[] = [];
  const put = (text: string, className: string) =>
    parts.push(
      className ? (
        <span key={parts.length} className={className}>
          {text}
        </span>
      ) : (
        text
      ),
    );
  highlightCode(code, dialect.language.parser.parse(code), highlightStyle, put, () => parts.push("\n"));
  return parts;
});
