import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type Ref, useEffect, useState } from "react";
import { Form } from "@/components/forms/form";
import { Button } from "@/components/ui/button";
import { Checkbox, TextArea } from "@/components/ui/field";
import { newIdempotencyKey } from "@/lib/api/idempotency-key";
import type { Conversation } from "@/lib/classes/feedback/conversation";
import type { Place } from "@/lib/classes/feedback/place";
import { forgetUnsent, keepUnsent, restoreUnsent, type Spot } from "./unsent-comment";
import { useCommentErrors } from "./use-comment-errors";
import type { Ask } from "./use-conversation";

interface Props {
  place: Place;
  conversation: Conversation;
  ask: Ask;
  spot: Spot;
  onUnpick: () => void;
  /** What the student's editor holds. */
  code?: string;
  ref: Ref<HTMLTextAreaElement>;
}

const blank = () => ({ key: newIdempotencyKey(), text: "" });

export function CommentForm({ place, conversation, ask, spot, onUnpick, code, ref }: Props) {
  const t = useTranslations("comments.form");
  const { comments, side, className } = conversation;
  const [{ key, text }, setUnsent] = useState(() => restoreUnsent(place, comments) ?? blank());
  const [isSent, setSent] = useState(false);
  // A question comes with the answer. A reply, which may be a mere "thanks", shows a draft only by choice.
  const [wantsCodeSent, setWantsCodeSent] = useState(comments.length === 0);
  const offersCode = Boolean(code?.trim()) && spot.line === undefined;

  const { classId, userId, exerciseId } = place;
  useEffect(() => {
    if (text) keepUnsent({ classId, userId, exerciseId }, { key, text, spot });
  }, [classId, userId, exerciseId, key, text, spot]);

  function edit(typed: string) {
    if (!typed) forgetUnsent(place, text);
    setUnsent({ key, text: typed });
    setSent(false);
  }

  async function send() {
    const seen = comments.filter(({ isWaiting }) => isWaiting).map(({ id }) => id);
    const result = await ask("POST", { text, seen, ...(offersCode && wantsCodeSent ? { code } : spot) }, key);
    if (result.ok) {
      forgetUnsent(place, text);
      // Whatever was typed while it was on its way stays.
      setUnsent((now) => ({ ...blank(), text: now.text.startsWith(text) ? now.text.slice(text.length) : now.text }));
      setSent(true);
      setWantsCodeSent(false);
      onUnpick();
    }
    return result;
  }

  const label = comments.length > 0 ? "reply" : side === "student" ? "question" : "comment";
  return (
    <Form
      send={send}
      errors={useCommentErrors()}
      size="sm"
      submit={t("send")}
      done={isSent && comments.at(-1)?.isOwn && t(side === "student" ? "sentToStaff" : "sentToStudent")}
    >
      <TextArea
        ref={ref}
        name="text"
        required
        rows={3}
        className="[&>textarea]:field-sizing-content [&>textarea]:max-h-80 [&>textarea]:min-h-20!"
        label={spot.line === undefined ? t(label) : t("onLine", { line: spot.line })}
        hint={t("hint")}
        value={text}
        onChange={({ target }) => edit(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
        }}
      />
      {spot.line !== undefined && (
        <Button variant="ghost" size="sm" className="-my-2 self-start" onClick={onUnpick}>
          <X />
          {t("unpick")}
        </Button>
      )}
      {offersCode && (
        <div className="-mt-1">
          <Checkbox
            name="code"
            label={t("withCode")}
            checked={wantsCodeSent}
            onChange={({ target }) => setWantsCodeSent(target.checked)}
          />
          <p className="wrap-anywhere text-muted text-xs">{t("whoSees", { className })}</p>
        </div>
      )}
    </Form>
  );
}
