import { clsx } from "clsx";
import { type ReactNode, useId } from "react";
import { cardClass } from "./card";

export function SectionCard({ title, anchor, children }: { title: string; anchor?: string; children: ReactNode }) {
  const id = useId();
  return (
    <section id={anchor} aria-labelledby={id} className={clsx(cardClass, "scroll-mt-20 space-y-4 p-5 sm:p-6")}>
      <h2 id={id} className="font-semibold text-lg tracking-tight">
        {title}
      </h2>
      {children}
    </section>
  );
}
