import { useTranslations } from "next-intl";
import { SessionBadge, standingOf } from "./session-badge";
import { SessionName } from "./session-name";
import type { SessionsState } from "./sessions-store";
import { sessionOf } from "./timeline-entries";
import type { TableViews } from "./use-table-views";

interface SessionHeadsProps extends Pick<TableViews, "views"> {
  names: readonly string[];
  state: SessionsState;
}

/** Each session's state. Where the tables are out of sight, also how many rows each sees. */
export function SessionHeads({ names, state, views }: SessionHeadsProps) {
  const t = useTranslations("sessions");
  return (
    <ul aria-label={t("states")} className="session-heads">
      {names.map((name) => {
        const session = state.sessions.find((each) => each.name === name);
        const wasOpen = state.log.some((each) => sessionOf(each) === name && "step" in each);
        const view = views?.get(name);
        return (
          <li key={name}>
            <SessionName name={name} names={names} />{" "}
            <SessionBadge standing={session ? standingOf(session) : wasOpen ? "closed" : "idle"} />{" "}
            <span className="session-pid">{session && `pid ${session.pid}`}</span>{" "}
            <span className="session-count">{view && t("sees", { count: view.rowCount })}</span>
          </li>
        );
      })}
    </ul>
  );
}
