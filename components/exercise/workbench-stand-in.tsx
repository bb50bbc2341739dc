import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CodeStandIn } from "@/components/editor/code-stand-in";
import { EDITOR_LINES } from "./editor-lines";

/** What decides an exercise's height before its workbench has loaded. */
export interface WorkbenchShape {
  starter: string;
  /** A SQL answer has more buttons, which wrap on a phone. */
  runsSql: boolean;
  /** For each question of a prediction, how many tasks' states it asks for; 0 for a plain one. */
  questions: number[];
}

export const questionsClass = "space-y-4 border-t px-4 py-4 sm:px-5";
export const statesClass = "grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-3";

/** Takes the room of the workbench, so that the text below stays where it is when that arrives. */
export function WorkbenchStandIn({ starter, runsSql, questions, children }: WorkbenchShape & { children?: ReactNode }) {
  const rows = (count: number) => Array.from({ length: count }, (_, row) => row);
  return (
    <>
      <CodeStandIn value={questions.length > 0 ? starter.trimEnd() : starter} {...EDITOR_LINES} />
      {questions.length > 0 && (
        <div className={questionsClass}>
          {rows(questions.length).map((question) => (
            <div key={question} className={questions[question] ? clsx(statesClass, "pt-7") : undefined}>
              {rows(questions[question] || 1).map((field) => (
                <div key={field} className="h-16.5" />
              ))}
            </div>
          ))}
        </div>
      )}
      <div
        className={clsx(
          "rounded-b-card border-t bg-sunken p-3 sm:min-h-50.75",
          runsSql ? "min-h-73.75" : "min-h-55.75",
        )}
      >
        {children}
      </div>
    </>
  );
}
