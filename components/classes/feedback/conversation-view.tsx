import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { Form } from "@/components/forms/form";
import { FormRefusal } from "@/components/forms/form-refusal";
import { LoadFailure } from "@/components/ui/load-failure";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import type { Conversation, Subject } from "@/lib/classes/feedback/conversation";
import type { Place } from "@/lib/classes/feedback/place";
import { lostAccess } from "../lost-access";
import { conversationApi } from "./addresses";
import { CommentForm } from "./comment-form";
import { CommentList } from "./comment-list";
import { SubjectPane } from "./subject-pane";
import { restoreUnsent, type Spot } from "./unsent-comment";
import { useCommentErrors } from "./use-comment-errors";
import { type Ask, useConversation } from "./use-conversation";

export interface ConversationProps {
  place: Place;
  /** The code to open with. Otherwise it is the code that was last talked about. */
  about?: Subject;
  /** In an exercise: what its editor holds. No other code is then shown until it is asked for. */
  code?: string;
}

/** One conversation, for either side. Give it a key that changes with its place. */
export function ConversationView(props: ConversationProps) {
  const t = useTranslations("comments");
  const errors = useCommentErrors();
  const { conversation, error, fresh, ask } = useConversation(conversationApi(props.place));
  const lost = lostAccess(error);
  if (lost) return <FormRefusal error={lost} lines={[errors[lost] ?? errors.unavailable]} />;
  if (conversation) return <Opened {...props} {...{ conversation, fresh, ask }} />;
  if (error) return <LoadFailure onRetry={() => ask("GET")} />;
  return <Loading>{t("loading")}</Loading>;
}

function firstSpot({ place, about, code }: ConversationProps, { comments }: Conversation): Spot {
  const kept = restoreUnsent(place, comments)?.spot;
  const isHere = kept?.about?.kind === "attempt" || comments.some(({ id }) => id === kept?.about?.id);
  if (kept && isHere && (!about || about.id === kept.about?.id)) return kept;
  const latest = code === undefined ? comments.findLast((comment) => comment.about)?.about : null;
  return { about: about ?? latest ?? undefined };
}

function Opened(props: ConversationProps & { conversation: Conversation; fresh: string[]; ask: Ask }) {
  const { place, code, conversation, fresh, ask } = props;
  const { comments, side, closed } = conversation;
  const t = useTranslations("comments");
  const errors = useCommentErrors();
  const [chosen, setSpot] = useState(() => firstSpot(props, conversation));
  const frame = useRef<HTMLDivElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);

  // The student may take a draft back while it is on show.
  const isTakenBack = chosen.about?.kind === "draft" && !comments.some(({ id }) => id === chosen.about?.id);
  if (isTakenBack) setSpot({});
  const { about, line } = chosen;
  const waiting = comments.filter(({ isWaiting }) => isWaiting).map(({ id }) => id);

  // On a phone the code stands above the comments, and pushes them down when it arrives.
  const [isLaidOut, setLaidOut] = useState(about === undefined);
  useEffect(() => {
    if (isLaidOut) frame.current?.querySelector("[data-fresh]")?.scrollIntoView({ block: "nearest" });
  }, [isLaidOut]);

  const latestId = comments.at(-1)?.id;
  useEffect(() => {
    const form = field.current?.form;
    if (latestId && form?.contains(document.activeElement)) form.scrollIntoView({ block: "nearest" });
  }, [latestId]);

  function show(spot: Spot) {
    setSpot(spot);
    requestAnimationFrame(() => pane.current?.scrollIntoView({ block: "nearest" }));
  }

  function pick(picked: number | undefined, byPointer: boolean) {
    setSpot({ about, line: byPointer && picked === line ? undefined : picked });
    if (!byPointer) return;
    field.current?.focus({ preventScroll: true });
    requestAnimationFrame(() => field.current?.form?.scrollIntoView({ block: "nearest" }));
  }

  return (
    <div ref={frame} className="@container">
      <div className={clsx("grid items-start gap-x-6 gap-y-4", about ? "@4xl:grid-cols-2" : "max-w-3xl")}>
        {about && (
          <div ref={pane} className="@4xl:sticky top-20 min-w-0 scroll-mt-28">
            <SubjectPane
              key={about.id}
              {...{ place, about }}
              isStaff={side === "staff"}
              onLoaded={setLaidOut}
              onWrite={closed ? undefined : () => pick(undefined, true)}
              picked={line}
              marked={new Set(comments.filter((one) => one.about?.id === about.id).map((one) => one.line))}
              onPick={pick}
            />
          </div>
        )}
        <div className="min-w-0 space-y-4">
          <CommentList {...{ conversation, fresh, ask }} onShow={show} />
          {closed ? (
            <Notice>{t(`closed.${closed}`)}</Notice>
          ) : (
            <CommentForm
              ref={field}
              {...{ place, conversation, ask, code }}
              spot={chosen}
              onUnpick={() => setSpot((now) => ({ about: now.about }))}
            />
          )}
          {side === "staff" && !closed && waiting.length > 0 && (
            <Form
              send={() => ask("PATCH", { seen: waiting })}
              errors={errors}
              layout="row"
              variant="secondary"
              size="sm"
              className="border-t pt-4"
              submit={t("queue.settle")}
            >
              <p className="flex-1 basis-48 self-center text-muted text-sm">{t("queue.isWaiting")}</p>
            </Form>
          )}
        </div>
      </div>
    </div>
  );
}
