"use client";

import { filled } from "@/components/shell/filled";
import type { Personal } from "@/lib/api/blanks";

/** The tick beside a lesson. It shows unless `done` is empty. */
export function DoneMark({ label, done = "yes" }: { label: string; done?: Personal }) {
  return <span role="img" aria-label={label} className="done-mark" data-done={filled(done)} />;
}
