import type { Viewer } from "@/lib/accounts/viewer";
import type { Db } from "@/lib/db/db";
import { users } from "@/lib/db/schema";

/** Stored as a student with no password, so that it opens nothing if this data is later served for real. */
const author = {
  id: "00000000-0000-4000-8000-000000000000",
  email: "author@preview.invalid",
  name: "Author",
  role: "student",
  locale: "en",
} as const;

/** Under `runtwice dev`, the author chooses whose view of the site to see. */
export async function previewViewer(db: Db, signedIn: Viewer | null, view: string | undefined): Promise<Viewer | null> {
  if (view === "signed-out") return null;
  if (!signedIn) await db.insert(users).values(author).onConflictDoNothing();
  const viewer = signedIn ?? { ...author, sessionId: author.id };
  return view === "unpaid" ? { ...viewer, role: "student", courseIds: [] } : { ...viewer, courseIds: [null] };
}
