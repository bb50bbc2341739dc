import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useAskStaff } from "@/components/classes/feedback/use-ask-staff";
import { CodeStandIn } from "@/components/editor/code-stand-in";
import { Button } from "@/components/ui/button";
import { keepFocus } from "@/components/ui/keep-focus";
import { Notice } from "@/components/ui/notice";
import type { Plan } from "@/lib/grading/kinds/schema";
import { browserLab } from "@/lib/lab/browser-lab";
import { AttemptList } from "./attempt-list";
import { DraftNotice } from "./draft-notice";
import { GradingPanel } from "./feedback/grading-panel";
import { Help } from "./help";
import { type Panel, Panels } from "./panels";
import { RefusalNotice } from "./refusal-notice";
import { ReviewNotices } from "./review-notices";
import { Toolbar } from "./toolbar";
import type { Bench } from "./work/use-workbench";
import { WorkStatus } from "./work-status";

interface Props<OwnPlan extends Plan> {
  bench: Bench<OwnPlan>;
  /** What starts to load when the learner moves in. */
  lab?: { dataset: string | undefined; python: boolean };
  /** The face's tools, now at work. */
  tools?: ReactNode;
  /** What each of the kind's own tabs holds. */
  panels?: Partial<Record<Panel, ReactNode>>;
  /** Stops the kind's own work, while there is some. */
  onStop?: () => void;
  /** The editor or the form. */
  children: ReactNode;
}

/** The frame around any kind's answer: the toolbar, notices, feedback, attempts and hints. */
export function Workbench<OwnPlan extends Plan>(props: Props<OwnPlan>) {
  const { bench, lab, tools, panels, onStop, children } = props;
  const { opened, view, blank, record, answer, grading, tab } = bench;
  const { plan } = opened;
  const { stored } = view;
  const t = useTranslations("exercise");
  const [replaced, setReplaced] = useState<{ was: string; by: string } | null>(null);
  const askStaff = useAskStaff(bench.id, opened, answer.code);

  function replace(by: string, put = answer.edit) {
    if (by !== answer.code) setReplaced({ was: answer.code, by });
    put(by);
  }
  /** One undo takes back a whole series of edits in a lab, and brings back the draft from before the first. */
  function editInLab(by: string, before: string) {
    const goesOn = replaced?.by === before && before === answer.code;
    setReplaced({ was: goesOn ? replaced.was : answer.code, by });
    answer.edit(by);
  }

  return (
    <div
      ref={bench.frameRef}
      tabIndex={-1}
      onFocusCapture={lab && (() => browserLab().warm(lab))}
      className="flex flex-col rounded-b-card"
    >
      {children}
      <Toolbar
        check={view.words.check}
        checking={grading.kind === "running"}
        onCheck={bench.submit}
        onStop={grading.kind === "running" && !grading.sent ? bench.stop : onStop}
        onStartOver={answer.code === blank ? undefined : () => replace(blank)}
      >
        {tools}
      </Toolbar>
      <div data-notices onClickCapture={keepFocus} className="space-y-2 border-b p-3 empty:hidden">
        <DraftNotice answer={answer} onChoose={(chosen) => replace(chosen, answer.resolve)}>
          {(theirs) =>
            "Summary" in stored ? (
              <stored.Summary plan={plan} code={theirs} label={t("draft.theirs")} />
            ) : (
              <div className="overflow-hidden rounded-control border bg-surface">
                <CodeStandIn value={theirs} maxLines={200} />
              </div>
            )
          }
        </DraftNotice>
        {replaced?.by === answer.code && (
          <Notice
            action={
              <Button size="sm" onClick={() => answer.edit(replaced.was)}>
                {t("undo")}
              </Button>
            }
          >
            {t("replaced")}
          </Notice>
        )}
        {record.isDisputed && (
          <Notice tone="warning" title={t("disputed.title")}>
            {t("disputed.text")}
          </Notice>
        )}
        <ReviewNotices record={record} isScoredByHand={view.isScoredByHand} />
        {record.error && <RefusalNotice error={record.error} />}
      </div>
      <Panels ref={bench.panelsRef} own={view.panels} value={tab} onChange={bench.setTab}>
        {tab === "feedback" && grading.kind === "idle" && (
          <view.Idle plan={plan} passed={record.counts} isClosed={record.closedUntil() !== null} />
        )}
        {tab === "feedback" && grading.kind !== "idle" && (
          <GradingPanel grading={grading} onRetry={bench.submit}>
            {({ code, verdict }) => <view.Feedback plan={plan} code={code} verdict={verdict} onEdit={editInLab} />}
          </GradingPanel>
        )}
        {panels?.[tab]}
        {tab === "attempts" && <AttemptList bench={bench} onReopen={replace} onEdit={editInLab} />}
      </Panels>
      <Help
        hints={opened.hints}
        hasSolution={!view.isScoredByHand}
        record={record}
        askStaff={askStaff}
        standing={
          <WorkStatus
            isScoredByHand={view.isScoredByHand}
            passedAfter={view.words.passedAfter}
            record={record}
            status={answer.status}
            signedIn={opened.account !== null}
          />
        }
      />
    </div>
  );
}
