import { MessageSquare } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loading } from "@/components/ui/loading";
import type { AttemptLine } from "@/lib/classes/student-attempts";
import { LazyConversation } from "./lazy-conversation";

interface Props {
  classId: string;
  line: AttemptLine;
  mayWrite: boolean;
}

/** Opens the conversation with the student, with this attempt's code to point at. */
export function AttemptComments({ classId, line, mayWrite }: Props) {
  const t = useTranslations("classes.student");
  const [open, setOpen] = useState(false);
  const { id, userId, exerciseId } = line;
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        <MessageSquare />
        {t(mayWrite ? "comment" : "comments")}
      </Button>
      <Dialog wide open={open} onClose={() => setOpen(false)} title={t("comments")}>
        <LazyConversation props={{ place: { classId, userId, exerciseId }, about: { kind: "attempt", id } }}>
          <Loading>{t("loading")}</Loading>
        </LazyConversation>
      </Dialog>
    </>
  );
}
