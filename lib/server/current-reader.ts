import type { Viewer } from "@/lib/accounts/viewer";
import type { Course, Lesson } from "@/lib/content/model";
import { currentSharing } from "./current-sharing";
import { currentViewer } from "./current-viewer";
import type { Standing } from "./shared-pages/audience";
import type { Personal, PersonalName, PersonalValues } from "./shared-pages/blanks";
import { accountValues, readLessonReader } from "./shared-pages/lesson-reader";

/** Gives what a client component needs to show one of the reader's own values, in a shared page or any other. */
export type PersonalSource = (name: PersonalName) => Personal;

export interface LessonReader extends Standing {
  personal: PersonalSource;
}

function blanks(marker: string): PersonalSource {
  return (name) => ({ marker, name });
}

function known(values: PersonalValues): PersonalSource {
  return (name) => values[name] ?? "";
}

export async function currentAccountValues(viewer: Viewer): Promise<PersonalSource> {
  const sharing = await currentSharing();
  return sharing ? blanks(sharing.marker) : known(accountValues(viewer));
}

/** Null when signed out. */
export async function currentLessonReader(course: Course, lesson: Lesson): Promise<LessonReader | null> {
  const [sharing, viewer] = await Promise.all([currentSharing(), currentViewer()]);
  if (sharing?.audience.account) return { ...sharing.audience.account.standing, personal: blanks(sharing.marker) };
  if (!viewer) return null;
  const { standing, values } = await readLessonReader(viewer, course, lesson);
  return { ...standing, personal: known(values) };
}
