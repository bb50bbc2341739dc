import { z } from "zod";
import type { Viewer } from "@/lib/accounts/viewer";
import { Refusal } from "./refusal";

/** The part of a request that says whose page sent it. */
export const sender = z.object({ userId: z.uuid().optional() });

/** A tab left open must not write into the account of whoever signed in next. */
export function assertSameAccount(viewer: Viewer | null, { userId }: z.infer<typeof sender>): void {
  if (userId && userId !== viewer?.id) throw new Refusal("signed-out", "This page's account is no longer signed in.");
}
