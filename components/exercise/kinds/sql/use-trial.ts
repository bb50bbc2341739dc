import { useEffect, useState } from "react";
import { useSqlSession } from "@/components/sandbox/use-sql-session";
import { clockOf, type SqlPlan } from "@/lib/grading/kinds/sql/plan";
import { dateOf } from "@/lib/grading/plan";
import { fillTemplate } from "@/lib/grading/template";
import { browserLab } from "@/lib/lab/browser-lab";
import type { Sandbox } from "@/lib/lab/lab";

/** The learner's own database, to try a SQL answer in. It has none of the scenarios' data. */
export function useTrial(plan: SqlPlan) {
  const { dataset, prepare } = plan;
  const clock = clockOf(plan);
  const [sandbox, setSandbox] = useState<Sandbox | null>(null);
  const [day, setDay] = useState(dateOf(plan));
  const [triedCode, setTriedCode] = useState<string | null>(null);
  const session = useSqlSession(sandbox);

  useEffect(() => {
    const opened = browserLab().sandbox({ dataset, prepare, clock });
    setSandbox(opened);
    return () => void opened.close();
  }, [dataset, prepare, clock]);

  function run(code: string): void {
    if (session.busy) return;
    setTriedCode(code);
    // Each run is a new connection, as in grading. If this fails, so does the run, which says why.
    sandbox?.reconnect().catch(() => {});
    void session.send({ kind: "run", script: fillTemplate(code, day || dateOf(plan)) });
  }

  return { ...session, sandbox, day, setDay, run, triedCode: session.busy ? null : triedCode };
}
