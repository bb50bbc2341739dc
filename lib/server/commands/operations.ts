import { z } from "zod";
import { setRole } from "@/lib/access/change-account";
import { namesOf, successorField } from "@/lib/access/class-owner";
import { createPromoCodes, newPromoCodes } from "@/lib/access/promo-codes";
import { setAddress } from "@/lib/accounts/addresses";
import { createApiToken, newApiToken } from "@/lib/accounts/api-tokens";
import { emailField } from "@/lib/accounts/fields";
import { issueLink } from "@/lib/accounts/one-time-links";
import { findUserByEmail, type User } from "@/lib/accounts/people";
import type { Db } from "@/lib/db/db";
import { roles } from "@/lib/db/schema/roles";
import { flushSkipped } from "@/lib/db/skip-flush";
import { isLive, latestNames } from "@/lib/publishing/versions";
import { publicUrl } from "@/lib/server/public-url";
import type { Site } from "@/lib/server/site";

/** A course by its address or id, or the only one. The command line knows the folder's, and the database the others. */
const courseChoice = z.object({
  named: z.string().optional(),
  inFolder: z.array(z.object({ id: z.string(), slug: z.string() })),
});

/** What the command line asks of the database, by itself or through the site that holds it. */
export const operation = z.discriminatedUnion("name", [
  z.object({ name: z.literal("flush") }),
  z.object({ name: z.literal("admin-link") }),
  z.object({ name: z.literal("reset-link"), email: emailField }),
  z.object({
    name: z.literal("set-role"),
    email: emailField,
    role: z.enum(roles),
    successor: successorField.optional(),
  }),
  z.object({ name: z.literal("set-email"), email: emailField, corrected: emailField }),
  z.object({ name: z.literal("promo"), codes: newPromoCodes, course: courseChoice.optional() }),
  z.object({ name: z.literal("token"), terms: newApiToken }),
]);
export type Operation = z.infer<typeof operation>;

export type OperatedSite = Pick<Site, "db" | "settings" | "localUrl">;

/** Returns what to tell the operator. */
export async function perform(site: OperatedSite, wanted: Operation): Promise<string> {
  const { db } = site;
  if (wanted.name === "flush") return flushSkipped(db).then(() => "");
  if (wanted.name === "promo") {
    const courseId = wanted.course ? await chosenCourse(db, wanted.course) : wanted.codes.courseId;
    return (await createPromoCodes(db, { ...wanted.codes, courseId })).map(({ code }) => code).join("\n");
  }
  if (wanted.name === "token") return createApiToken(db, wanted.terms);
  if (wanted.name === "admin-link") return publicUrl(site) + (await issueLink(db, "new-admin"));

  const user = await findUserByEmail(db, wanted.email);
  if (!user) throw new Error(`No account has the address ${wanted.email}.`);
  if (wanted.name === "reset-link") {
    const path = await issueLink(db, "reset-password", { userId: user.id, locale: user.locale });
    return `${publicUrl(site)}${path}\n${whoIs(user)}`;
  }
  if (wanted.name === "set-email") {
    return `${user.email} is now ${wanted.corrected}.\n${whoIs(await setAddress(db, user.id, wanted.corrected))}`;
  }
  return `${await changeRole(db, user, wanted)}\n${whoIs(user)}`;
}

async function changeRole(db: Db, user: User, { role, successor }: Extract<Operation, { name: "set-role" }>) {
  const names = namesOf(await setRole(db, user.id, role, successor));
  const fate = successor === "nobody" ? "Archived, with no owner" : `Handed to ${successor}`;
  return `${user.email} now has the role of ${role}.${names && `\n${fate}: ${names}.`}`;
}

async function chosenCourse(db: Db, { named, inFolder }: z.infer<typeof courseChoice>): Promise<string> {
  const published = (await latestNames(db)).filter(isLive).map(({ courseId, slug }) => ({ id: courseId, slug }));
  const courses = [...inFolder.filter(({ id }) => !published.some((course) => course.id === id)), ...published];
  const [course, another] = courses.filter(({ id, slug }) => named === undefined || named === slug || named === id);
  if (course && !another) return course.id;
  throw new Error(`Choose --premium, or --course with one of: ${courses.map(({ slug }) => slug).join(", ")}.`);
}

/** An address picks an account, which is not always the person whom the admin has in mind. */
function whoIs({ name, createdAt, emailConfirmedAt }: User): string {
  const account = `the account of ${JSON.stringify(name)}, made on ${createdAt.toISOString().slice(0, 10)}`;
  return emailConfirmedAt
    ? `The address is confirmed. It is ${account}.`
    : `Warning: the address is not confirmed, so anyone may have typed it. It is ${account}.`;
}
