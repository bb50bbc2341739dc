import { Lightbulb } from "lucide-react";
import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import type { Text } from "@/lib/grading/definition/text";
import type { Verdict } from "@/lib/grading/verdict";
import { Words } from "../words";
import { EvidenceView } from "./evidence-view";

/** The first counterexample as a story with its evidence. With `isExplained`, the explanation is on show elsewhere. */
export function VerdictView({ verdict, isExplained }: { verdict: Verdict; isExplained?: boolean }) {
  const t = useTranslations("exercise");
  const { passed, scenario, story, outcome, evidence, explanation } = verdict;
  const title = (
    <>
      {t(verdict.isHandedIn ? "sent" : passed ? "passed" : "failed")}
      {scenario?.title && (
        <>
          {" · "}
          <Words text={scenario.title} />
        </>
      )}
    </>
  );
  return (
    <div className="min-w-0 space-y-3">
      <Notice tone={passed ? "success" : "danger"} title={title}>
        <Story story={story} />
        {outcome.map((item, index) => (
          <p key={index} className={story.length > 0 ? "mt-1 font-medium" : undefined}>
            <Words text={item} />
          </p>
        ))}
      </Notice>
      {explanation && !isExplained && (
        <p className="flex gap-2.5 rounded-control bg-accent-soft px-3.5 py-3 text-ink text-sm">
          <Lightbulb className="mt-0.5 text-accent" />
          <span className="min-w-0">
            <Words text={explanation} />
          </span>
        </p>
      )}
      {evidence.map((item, index) => (
        <EvidenceView key={index} evidence={item} />
      ))}
    </div>
  );
}

export function Story({ story }: { story: Text[] }) {
  if (story.length === 0) return null;
  return (
    <ol className="list-decimal space-y-0.5 pl-6 marker:text-muted">
      {story.map((item, index) => (
        <li key={index}>
          <Words text={item} />
        </li>
      ))}
    </ol>
  );
}
