import { Hourglass } from "lucide-react";
import { useTranslations } from "next-intl";
import { type RefObject, useCallback, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { ignoreSecondClick } from "@/components/ui/single-press";
import type { SessionsState } from "./sessions-store";
import { WaitSentence } from "./wait-sentence";

interface WaitsProps {
  names: readonly string[];
  state: SessionsState;
  onCancel: (session: string) => void;
  /** Takes the focus from a button whose wait is over. */
  focusAfter: RefObject<HTMLElement | null>;
}

/** Who waits for whom at this moment, and on what. */
export function Waits({ names, state, onCancel, focusAfter }: WaitsProps) {
  const t = useTranslations("sessions.wait");
  const handOnFocus = useCallback(
    (button: HTMLButtonElement) => () => {
      if (document.activeElement === button) focusAfter.current?.focus();
    },
    [focusAfter],
  );

  return state.sessions.map(({ name, waiting }) => {
    const deadline = state.deadlines.get(name);
    return (
      waiting && (
        <div key={name} className="session-wait" onClickCapture={ignoreSecondClick}>
          <Hourglass className="@max-2xl:hidden text-warning" />
          <p className="wrap-anywhere min-w-0 flex-1">
            <WaitSentence when="now" session={name} wait={waiting.wait} names={names} />{" "}
            {deadline && <Countdown key={deadline} deadline={deadline} />}
          </p>
          <Button
            ref={handOnFocus}
            size="sm"
            aria-label={t("cancelOf", { session: name })}
            onClick={() => onCancel(name)}
          >
            {t("cancel")}
          </Button>
        </div>
      )
    );
  });
}

const secondsUntil = (deadline: number) => Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);

function Countdown({ deadline }: { deadline: number }) {
  const t = useTranslations("sessions.wait");
  const [seconds, setSeconds] = useState(() => secondsUntil(deadline));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsUntil(deadline)), 200);
    return () => clearInterval(timer);
  }, [deadline]);
  return (
    <span role="timer" className="whitespace-nowrap font-medium text-warning tabular-nums">
      {t("givesUp", { seconds })}
    </span>
  );
}
