"use client";

import { clsx } from "clsx";
import { type KeyboardEvent, type ReactNode, type Ref, useId } from "react";
import { keepFocus } from "./keep-focus";
import { useHydrated } from "./use-hydrated";

interface TabsProps<Id extends string> {
  /** The accessible name of the row of tabs. */
  label: string;
  tabs: readonly { id: Id; label: ReactNode }[];
  value: Id;
  onChange?: (id: Id) => void;
  /** Shown at the far end of the row. */
  aside?: ReactNode;
  className?: string;
  ref?: Ref<HTMLDivElement>;
  /** The panel of the selected tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>) {
  const { label, tabs, value, onChange, aside, className, ref, children } = props;
  const prefix = useId();
  const hydrated = useHydrated();

  function move(event: KeyboardEvent, from: number) {
    const targets: Record<string, number> = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onChange?.(tab.id);
    document.getElementById(`${prefix}tab-${tab.id}`)?.focus();
  }

  return (
    <div ref={ref} className={clsx("min-w-0", className)}>
      <div className="flex items-center justify-between gap-x-3 border-b px-2">
        <div role="tablist" aria-label={label} className="-mb-px flex min-w-0 overflow-x-auto">
          {tabs.map((tab, index) => (
            <button
              key={tab.id}
              type="button"
              role="tab"
              disabled={!hydrated}
              id={`${prefix}tab-${tab.id}`}
              aria-selected={tab.id === value}
              aria-controls={`${prefix}panel`}
              tabIndex={tab.id === value ? 0 : -1}
              onClick={() => onChange?.(tab.id)}
              onKeyDown={(event) => move(event, index)}
              className="tab"
            >
              {tab.label}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div
        role="tabpanel"
        id={`${prefix}panel`}
        aria-labelledby={`${prefix}tab-${value}`}
        tabIndex={-1}
        onClickCapture={keepFocus}
        className="-outline-offset-2"
      >
        {children}
      </div>
    </div>
  );
}
