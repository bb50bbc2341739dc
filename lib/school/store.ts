import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { schoolPictures, schoolSettings } from "@/lib/db/schema";
import { readSiteValue, writeSiteValue } from "@/lib/db/site-values";
import { takeTurn } from "@/lib/db/take-turn";
import { pictureKinds, type SchoolEdit } from "./fields";
import { type Picture, takePicture } from "./pictures";
import { School } from "./school";

/** Keeps the school in memory, so that no page makes a query for it. */
export class SchoolStore {
  current = new School({}, []);
  /** The save that `current` shows. */
  private saveId: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Db) {}

  /** Catches up with the database. Calls take turns, so a slow one cannot bring back an older school. */
  refresh(): Promise<School> {
    const turn = this.queue.then(async () => {
      const saveId = await readSiteValue(this.db, "school-save");
      if (saveId !== this.saveId) [this.current, this.saveId] = [await readSchool(this.db), saveId];
      return this.current;
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** Stores all the edits or, if someone else has changed one of their fields meanwhile, none. */
  async save(edits: Map<string, SchoolEdit>): Promise<School> {
    const pictures = new Map<string, Picture>();
    for (const kind of pictureKinds) {
      const file = edits.get(kind)?.value;
      if (file) pictures.set(kind, await takePicture(kind, Buffer.from(file, "base64")));
    }
    await this.db.transaction(async (tx) => {
      await takeTurn(tx, "school");
      const { values } = await readSchool(tx);
      for (const [field, { seen, value }] of edits) {
        const picture = pictures.get(field);
        const stored = values[field] ?? "";
        // As when a save is sent again because its answer was lost.
        if (stored === (picture?.hash ?? value)) continue;
        if (stored !== seen) throw new Refusal("school-changed", `Someone else has changed ${field} meanwhile.`);
        await writeField(tx, field, value, picture);
      }
      await writeSiteValue(tx, "school-save", randomUUID());
    });
    return this.refresh();
  }
}

async function readSchool(db: Db): Promise<School> {
  const settings = await db.select().from(schoolSettings).orderBy(schoolSettings.field);
  const pictures = await db.select().from(schoolPictures).orderBy(schoolPictures.kind);
  const values = [
    ...settings.map(({ field, value }) => [field, value]),
    ...pictures.map(({ kind, hash }) => [kind, hash]),
  ];
  return new School(Object.fromEntries(values), pictures);
}

async function writeField(tx: Db, field: string, value: string, picture: Picture | undefined): Promise<void> {
  const kind = pictureKinds.find((each) => each === field);
  if (kind) await tx.delete(schoolPictures).where(eq(schoolPictures.kind, kind));
  else await tx.delete(schoolSettings).where(eq(schoolSettings.field, field));
  if (picture) await tx.insert(schoolPictures).values(picture);
  else if (value) await tx.insert(schoolSettings).values({ field, value });
}
