import { CircleDashed, CircleDot, CircleX, Hourglass, Unplug } from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { SessionState } from "@/lib/sql/steps";

const LOOKS = {
  idle: { tone: "neutral", Icon: CircleDashed },
  open: { tone: "accent", Icon: CircleDot },
  aborted: { tone: "danger", Icon: CircleX },
  waiting: { tone: "warning", Icon: Hourglass },
  closed: { tone: "neutral", Icon: Unplug },
} as const;

export type Standing = keyof typeof LOOKS;

export const standingOf = ({ isTerminated, waiting, transaction }: SessionState): Standing =>
  isTerminated ? "closed" : waiting ? "waiting" : transaction;

export function SessionBadge({ standing }: { standing: Standing }) {
  const t = useTranslations("sessions.state");
  const { tone, Icon } = LOOKS[standing];
  return (
    <Badge tone={tone} className="max-w-full">
      <Icon className="session-badge-icon" />
      <span className="truncate">{t(standing)}</span>
    </Badge>
  );
}
