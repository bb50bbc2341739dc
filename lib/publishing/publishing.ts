import { rm } from "node:fs/promises";
import { asOtherCourse } from "@/lib/content/check/other-courses";
import { logFailure } from "@/lib/db/failure";
import { release } from "@/lib/files/release";
import { readManifest } from "@/lib/lab/built-files";
import { addVersions, asItIs, isUnchanged, latestOf, type NewVersion, unseenRefusal } from "./add-versions";
import type { SiteState, Upload } from "./api";
import { trialsFolder } from "./cache-folders";
import { changesBetween, listOf } from "./course-files";
import type { Accepted, Outcome } from "./outcome";
import type { Publisher } from "./publisher";
import { receive } from "./receive";
import { type PublishingParts, ServedVersions } from "./served-versions";
import { readFiles } from "./stored-files";
import { forbiddenCourse, type Submission, shapeRefusal } from "./submission";
import { runTrial } from "./trial/run-trial";
import { findVersion, isLive, latestVersions, versionNames } from "./versions";

interface Details {
  /** Shown in the history. */
  message?: string;
  /** The number of the stored version that these files are. */
  restoredFrom?: number;
}

const NO_SUCH_VERSION = { error: "not-found", message: "There is no such version." } as const;

/**
 * The only way to change what is published. A refusal is returned, not thrown: the pages have their own copy of every
 * class, and would not know ours.
 */
export class Publishing {
  readonly served: ServedVersions;
  /** One trial at a time, since each may take gigabytes. */
  #trials: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: PublishingParts) {
    this.served = new ServedVersions(parts);
  }

  /** Serves what is published, and clears away the trials that a crash left. */
  async start(): Promise<void> {
    await rm(trialsFolder(this.parts.cacheDir), { recursive: true, force: true }).catch(logFailure);
    await this.served.catchUp({ isStart: true });
  }

  async stateFor({ mayTouch }: Publisher): Promise<SiteState> {
    const versions = (await versionNames(this.parts.db)).filter(({ courseId }) => mayTouch(courseId));
    const troubled = this.served.troubles.map(({ courseId }) => courseId).filter(mayTouch);
    const courses = this.parts.content.current.courses.map(asOtherCourse);
    return { release, engines: (await readManifest()).engines, versions, troubled, courses };
  }

  /** Publishes all of the courses or none. Once it resolves, this instance serves them. */
  async publish(
    publisher: Publisher,
    submissions: Submission[],
    { message = "", restoredFrom }: Details = {},
  ): Promise<Outcome> {
    const { db, cacheDir } = this.parts;
    const foreign = submissions.find(({ courseId }) => !publisher.mayTouch(courseId));
    const unfit = foreign ? forbiddenCourse(foreign.courseId) : shapeRefusal(submissions);
    if (unfit) return unfit;

    const proposals = submissions.map(({ files, ...rest }) => ({ ...rest, files: listOf(files), bytes: files }));
    const latest = await latestVersions(db);
    const unseen = await unseenRefusal(db, latest, proposals);
    if (unseen) return unseen;

    const wanted: NewVersion[] = [];
    const kept: Accepted["versions"] = [];
    for (const proposal of proposals) {
      const { courseId, bytes } = proposal;
      const current = latestOf(latest, proposal);
      const isTroubled = this.served.troubles.some((trouble) => trouble.courseId === courseId);
      if (current && isUnchanged(latest, proposal) && !isTroubled) {
        kept.push(asItIs(current));
        continue;
      }
      const served = (isTroubled ? undefined : current?.files) ?? {};
      const changed = restoredFrom ? [] : changesBetween(served, proposal.files).map(({ path }) => path);
      const trial = this.#trials.then(() => runTrial(bytes, { courseId, cacheDir, changed }));
      this.#trials = trial.catch(() => {});
      const result = await trial;
      if ("problems" in result)
        return { error: "does-not-load", message: `The site cannot take the course "${courseId}".`, ...result };
      const { slug, lessons: lessonIds, exercises: exerciseIds } = result.claims;
      const origin = { kind: restoredFrom ? "restored" : "published", restoredFrom: restoredFrom ?? null } as const;
      wanted.push({ ...proposal, ...origin, message, slug, title: result.title, lessonIds, exerciseIds });
    }
    const outcome = await this.#add(publisher, wanted);
    return "error" in outcome ? outcome : { versions: [...outcome.versions, ...kept] };
  }

  async publishUpload(publisher: Publisher, upload: Upload): Promise<Outcome> {
    const received = await receive(this.parts.db, publisher, upload);
    return "error" in received ? received : this.publish(publisher, received, { message: upload.message });
  }

  /** Publishes a stored version's files again, as a new version. `seen` is the latest that the publisher knows of. */
  async restore(publisher: Publisher, versionId: string, seen: string): Promise<Outcome> {
    const version = await findVersion(this.parts.db, versionId);
    if (!version || !isLive(version) || !publisher.mayTouch(version.courseId)) return NO_SUCH_VERSION;
    const { courseId, number } = version;
    const files = await readFiles(this.parts.db, courseId, version.files);
    return this.publish(publisher, [{ courseId, files, seen: [seen] }], { restoredFrom: number });
  }

  /** Stops serving the course whose latest version this is. Its history stays. */
  async withdraw(publisher: Publisher, versionId: string): Promise<Outcome> {
    const version = await findVersion(this.parts.db, versionId);
    if (!version || !publisher.mayTouch(version.courseId)) return NO_SUCH_VERSION;
    const { courseId, slug, title } = version;
    const nothing = { files: {}, bytes: new Map(), lessonIds: [], exerciseIds: [], restoredFrom: null, message: "" };
    return this.#add(publisher, [{ ...nothing, kind: "withdrawn", courseId, slug, title, seen: [versionId] }]);
  }

  async #add(publisher: Publisher, wanted: NewVersion[]): Promise<Outcome> {
    const outcome = await addVersions(this.parts.db, publisher, wanted, this.parts.content.folderClaims);
    await this.served.catchUp();
    return outcome;
  }
}
