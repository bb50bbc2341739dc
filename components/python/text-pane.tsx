import type { ReactNode } from "react";

/** Text as a terminal shows it. Long lines scroll, so that columns stay in line. */
export function TextPane({ label, children }: { label: string; children: ReactNode }) {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="max-h-80 overflow-auto rounded-control border bg-sunken px-3 py-2"
    >
      <pre className="w-fit font-mono text-[0.8125rem] text-ink leading-5">{children}</pre>
    </section>
  );
}
