"use client";

import { clsx } from "clsx";
import { Hourglass, Minus, Play, Plus } from "lucide-react";
import { useId, useState } from "react";
import { useWords } from "@/components/i18n/use-words";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cardClass } from "@/components/ui/card";
import { Sentence } from "@/components/ui/sentence";
import { useHydrated } from "@/components/ui/use-hydrated";
import { decidersOf, explainTask } from "@/lib/airflow/explain";
import { type Decision, judgeRule, TRIGGER_RULES } from "@/lib/airflow/trigger-rules";
import type { TriggerRuleExplorerProps } from "@/lib/content/components";
import type { Messages } from "@/lib/i18n/messages";
import { StateBadge, StateIcon } from "../state-badge";

type Text = Messages["dag"]["explorer"];

const STATES = ["success", "failed", "upstream_failed", "skipped", "running"] as const;
type State = (typeof STATES)[number];

const MOST_UPSTREAM = 6;
// The rule of teardown tasks looks at setup tasks, which the explorer has none of.
const EVERYDAY_RULES = TRIGGER_RULES.filter((rule) => rule !== "all_done_setup_success");

function RuleDecision({ decision, text }: { decision: Decision; text: Text }) {
  if (decision !== "run" && decision !== "wait") return <StateBadge state={decision} />;
  return (
    <Badge tone={decision === "run" ? "success" : "neutral"}>
      {decision === "run" ? <Play className="fill-current" /> : <Hourglass />}
      {text[decision]}
    </Badge>
  );
}

export function RuleExplorer({ rules = EVERYDAY_RULES, upstream, text }: TriggerRuleExplorerProps & { text: Text }) {
  const words = useWords();
  const ready = useHydrated();
  const id = useId();
  const [states, setStates] = useState<State[]>(upstream ?? ["success", "failed", "success"]);
  const [rule, setRule] = useState(rules[0] ?? "all_success");
  const tasks = states.map((state, index) => ({ taskId: String.fromCharCode(97 + index), mapIndex: -1, state }));
  const cause = judgeRule(rule, tasks);
  const deciding = new Set(decidersOf(cause).map(({ taskId }) => taskId));

  return (
    <fieldset disabled={!ready} aria-label={text.title} className={clsx(cardClass, "lab @container text-sm leading-5")}>
      <div className="lab-title pr-1.5">
        <span className="truncate font-medium text-ink">{text.upstream}</span>
        <span className="flex">
          <Button
            variant="ghost"
            size="icon"
            aria-label={text.remove}
            title={text.remove}
            aria-disabled={states.length <= 1}
            onClick={() => states.length > 1 && setStates(states.slice(0, -1))}
          >
            <Minus />
          </Button>
          <Button
            variant="ghost"
            size="icon"
            aria-label={text.add}
            title={text.add}
            aria-disabled={states.length >= MOST_UPSTREAM}
            onClick={() => states.length < MOST_UPSTREAM && setStates([...states, "success"])}
          >
            <Plus />
          </Button>
        </span>
      </div>
      <div className="space-y-1.5 p-3">
        {tasks.map(({ taskId, state }, index) => (
          <div key={taskId} role="radiogroup" aria-label={`${text.task} ${taskId}`} className="flex items-center gap-1">
            <span
              className={clsx(
                "mr-1 grid size-7 shrink-0 place-items-center rounded-control border font-mono font-semibold text-ink",
                deciding.has(taskId) && "border-accent bg-accent-soft ring-1 ring-accent",
              )}
            >
              {taskId}
            </span>
            {STATES.map((choice) => (
              <label
                key={choice}
                title={choice}
                data-task-state={choice}
                className="relative flex h-8 min-w-8 touch:h-11 items-center justify-center gap-1 rounded-control border border-transparent px-2 text-muted text-xs outline-accent hover:bg-hover has-checked:border-(--state) has-checked:bg-(--state-soft) has-checked:font-medium has-checked:text-(--state) has-focus-visible:outline-2 @max-lg:has-checked:flex-1"
              >
                <input
                  type="radio"
                  name={id + taskId}
                  checked={choice === state}
                  onChange={() => setStates(states.with(index, choice))}
                  className="absolute inset-0 cursor-pointer appearance-none outline-none"
                />
                <StateIcon state={choice} />
                <span className={clsx(choice !== state && "@max-lg:sr-only")}>{choice}</span>
              </label>
            ))}
          </div>
        ))}
      </div>
      <div className="border-t p-3">
        <p className="mb-2 text-muted text-xs">{text.rules}</p>
        <div className="grid @xl:grid-cols-2 gap-1.5">
          {rules.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === rule}
              onClick={() => setRule(name)}
              className="flex h-8 touch:h-11 min-w-0 items-center justify-between gap-2 rounded-control border pr-1 pl-2.5 hover:bg-hover aria-pressed:border-accent aria-pressed:bg-accent-soft"
            >
              <span className="wrap-anywhere text-left font-mono text-ink text-xs leading-3.5">{name}</span>{" "}
              <RuleDecision decision={judgeRule(name, tasks).decision} text={text} />
            </button>
          ))}
        </div>
      </div>
      <p role="status" className="sticky bottom-0 @xl:min-h-11 min-h-21 rounded-b-card border-t bg-sunken p-3 text-ink">
        <Sentence text={words(explainTask(cause))} />
      </p>
    </fieldset>
  );
}
