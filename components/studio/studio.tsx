"use client";

import "./studio.css";
import { useEffect, useState } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { DraftState } from "@/lib/studio/api";
import { DraftSession, type Place } from "./draft/draft-session";
import { DraftContext } from "./draft/use-studio";
import { Workspace } from "./workspace";

export function Studio({
  courseId,
  title,
  start,
}: {
  courseId: string;
  title: string;
  start: Place & { state: DraftState };
}) {
  const [session] = useState(() => new DraftSession(courseId, start.state, { lesson: start.lesson, file: start.file }));
  useEffect(() => session.start(), [session]);
  return (
    <div className="studio flex h-[calc(100dvh-3.5rem)] min-h-96 flex-col">
      <DraftContext value={session}>
        {useHydrated() ? <Workspace title={title} /> : <h1 className="sr-only">{title}</h1>}
      </DraftContext>
    </div>
  );
}
