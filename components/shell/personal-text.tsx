"use client";

import type { Personal } from "@/lib/server/shared-pages/blanks";
import { filled } from "./filled";

export function PersonalText({ value }: { value: Personal }) {
  return filled(value);
}
