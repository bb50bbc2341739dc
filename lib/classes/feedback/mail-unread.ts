import { and, between, eq, inArray, isNotNull, isNull, lte, or, sql } from "drizzle-orm";
import { createTranslator } from "use-intl/core";
import type { Content } from "@/lib/content/content";
import type { Db } from "@/lib/db/db";
import { commentMail, comments, unreadComments, users } from "@/lib/db/schema";
import { inLanguage, type Language, messageLocale } from "@/lib/i18n/languages";
import { messagesIn } from "@/lib/i18n/messages";
import type { Mailer } from "@/lib/mail/mailer";
import { mailRules } from "./limits";
import { listUnread, totalOf, type Unread } from "./unread";

type Titles = Pick<Content, "courses" | "exerciseById">;

export async function wantsMail(db: Db, userId: string): Promise<boolean> {
  const [row] = await db.select().from(commentMail).where(eq(commentMail.userId, userId));
  return row?.isWanted ?? true;
}

export async function setWantsMail(db: Db, userId: string, isWanted: boolean): Promise<void> {
  await db
    .insert(commentMail)
    .values({ userId, isWanted })
    .onConflictDoUpdate({ target: commentMail.userId, set: { isWanted } });
}

/** Sends one letter to each person whose comments have lain unread. Any number of instances may do this at once. */
export async function mailUnread(db: Db, catalogue: Titles, mailer: Mailer, now = new Date()): Promise<void> {
  const ago = (minutes: number) => new Date(now.getTime() - minutes * 60_000);
  const isRested = or(isNull(commentMail.triedAt), lte(commentMail.triedAt, ago(mailRules.apartMinutes)));
  const people = await db
    .select({ id: users.id, role: users.role, email: users.email, locale: users.locale })
    .from(unreadComments)
    .innerJoin(comments, eq(comments.id, unreadComments.commentId))
    .innerJoin(users, eq(users.id, unreadComments.userId))
    .leftJoin(commentMail, eq(commentMail.userId, users.id))
    .where(
      and(
        eq(unreadComments.isMailed, false),
        between(comments.createdAt, ago(mailRules.untilMinutes), ago(mailRules.afterMinutes)),
        isNotNull(users.emailConfirmedAt),
        sql`${commentMail.isWanted} is not false`,
        isRested,
      ),
    )
    .groupBy(users.id)
    .orderBy(sql`min(${comments.createdAt})`)
    .limit(mailRules.peopleAtOnce);

  for (const person of people) {
    const unread = await listUnread(db, catalogue, person);
    if (unread.some(({ isMailed }) => !isMailed)) {
      // Of several instances, only the one that makes this change sends.
      const claimed = await db
        .insert(commentMail)
        .values({ userId: person.id, triedAt: now })
        .onConflictDoUpdate({
          target: commentMail.userId,
          set: { triedAt: now },
          setWhere: and(eq(commentMail.isWanted, true), isRested),
        })
        .returning();
      if (claimed.length === 0) continue;
      const letter = letterOf(unread, catalogue, person.locale, mailer);
      if (!(await mailer.send({ to: person.email, ...letter }))) continue;
    }
    const isOlder = db.select({ id: comments.id }).from(comments).where(lte(comments.createdAt, now));
    await db
      .update(unreadComments)
      .set({ isMailed: true })
      .where(and(eq(unreadComments.userId, person.id), inArray(unreadComments.commentId, isOlder)));
  }
}

/** It says where the comments are, and quotes neither them nor any code: a mail cannot be taken back. */
function letterOf(unread: Unread[], content: Titles, locale: Language, mailer: Mailer) {
  const { siteUrl } = mailer;
  const messages = messagesIn(locale).comments.mail;
  const t = createTranslator({ locale: messageLocale(locale), messages });
  const lines = unread.slice(0, mailRules.lines).map(({ className, exerciseId, count }) => {
    const title = inLanguage(content.exerciseById(exerciseId)?.title ?? exerciseId, locale);
    return t("line", { className, title, count });
  });
  const rest = totalOf(unread.slice(mailRules.lines));
  if (rest > 0) lines.push(t("rest", { count: rest }));
  const paragraphs = [
    lines.join("\n"),
    `${t("read")}\n${siteUrl}/${locale}/comments`,
    `${t("stop")}\n${siteUrl}/${locale}/account#comment-mail`,
  ];
  const subject = t("subject", { count: totalOf(unread), school: mailer.schoolName(locale) });
  return { locale, subject, text: paragraphs.join("\n\n") };
}
