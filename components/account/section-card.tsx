import { clsx } from "clsx";
import { type ReactNode, useId } from "react";
import { cardClass } from "@/components/ui/card";

export function SectionCard({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx(cardClass, "space-y-4 p-5 sm:p-6")}>
      <h2 id={id} className="font-semibold text-lg tracking-tight">
        {title}
      </h2>
      {children}
    </section>
  );
}
