"use client";

import type { Personal } from "@/lib/api/blanks";
import { filled } from "./filled";

export function PersonalText({ value }: { value: Personal }) {
  return filled(value);
}
