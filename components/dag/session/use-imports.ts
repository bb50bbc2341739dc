import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import { browserLab } from "@/lib/lab/browser-lab";
import type { DagLabProps } from "../dag-lab-props";
import type { LabStore } from "./lab-store";

const TYPING_PAUSE_MS = 400;

/**
 * Plays the opening steps, and keeps the graph in step with the code. Python loads for the graph only once the lab
 * is on screen, and not at all while a recorded graph is still true of the code, or will do for a reader who saves data.
 */
export function useImports(
  store: LabStore,
  file: DagFile,
  { code, dags, steps, others, folder }: Pick<DagLabProps, "code" | "dags" | "steps" | "others" | "folder">,
  frame: RefObject<HTMLElement | null>,
): void {
  useLayoutEffect(() => {
    if (folder) store.follow(file.name, { others, folder });
  }, [store, file.name, others, folder]);

  const played = useRef(false);
  const play = useEffectEvent(() => {
    if (steps && !played.current) void store.perform(steps, file);
    played.current = true;
  });
  useEffect(() => play(), []);

  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [frame]);

  const { name, source } = file;
  const recorded = dags !== undefined && (source === code || browserLab().savesData());
  useEffect(() => {
    if (!seen || (recorded && !store.getState().imported)) return;
    const timer = setTimeout(() => {
      void store.parse({ name, source });
      store.start();
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [store, name, source, seen, recorded, folder]);
}
