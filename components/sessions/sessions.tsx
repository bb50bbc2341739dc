import { clsx } from "clsx";
import { CodeStandIn } from "@/components/editor/code-stand-in";
import { cardClass } from "@/components/ui/card";
import { LazySessions } from "./lazy-sessions";
import type { SessionsProps } from "./sessions-props";

/**
 * Two or three consoles on one database. The page holds only this card with the script in it, and the rest loads after
 * the text. The card's height depends on nothing that loads or runs, so the lesson around it never moves.
 */
export function Sessions(props: SessionsProps) {
  return (
    <div className="lab @container">
      <div className={clsx(cardClass, "sessions-card")}>
        <LazySessions props={props}>
          <div className="flex h-full flex-col overflow-hidden rounded-card">
            <div className="lab-title shrink-0">
              <span className="truncate font-medium font-mono text-ink">{props.title ?? "SQL"}</span>
            </div>
            <div className="min-h-0 flex-1">
              <CodeStandIn value={props.script} fill />
            </div>
          </div>
        </LazySessions>
      </div>
    </div>
  );
}
