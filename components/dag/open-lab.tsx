import { useEffect, useLayoutEffect, useState } from "react";
import { browserLab } from "@/lib/lab/browser-lab";
import { nameArrivals } from "./controls/arrivals";
import type { DagLabProps } from "./dag-lab-props";
import { LiveLab } from "./live-lab";
import { LabStore } from "./session/lab-store";

/** Gives the lab a session that lives as long as the component. A session loads nothing until it is used. */
export function OpenLab(props: DagLabProps) {
  const [{ store, setup }] = useState(() => {
    const { dataset, prepare, dags } = props;
    const named = nameArrivals(props.setup ?? {});
    return { setup: named, store: new LabStore(browserLab(), { dataset, prepare, setup: named }, dags) };
  });
  const [mounted, setMounted] = useState(false);
  useLayoutEffect(() => setMounted(true), []);
  // React's strict mode repeats the effects of a first render, which would close the session while it is in use.
  useEffect(() => (mounted ? () => void store.session.close() : undefined), [store, mounted]);
  return <LiveLab {...props} setup={setup} store={store} />;
}
