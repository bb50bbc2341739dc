import { useEffect, useState } from "react";

/**
 * Makes a hook for a module that the page does not need until the reader acts. It is fetched when the hook is
 * first used, which keeps it out of what the page must load to start.
 */
export function preloaded<Module>(load: () => Promise<Module>) {
  let loaded: Module | undefined;
  return function usePreloaded() {
    const [module, setModule] = useState(loaded);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (module || failed) return;
      load().then(
        (value) => {
          loaded = value;
          setModule(value);
        },
        () => setFailed(true),
      );
    }, [module, failed]);
    // Another use of the hook may have got it since this one failed.
    return { module: module ?? loaded, failed: failed && !loaded, retry: () => setFailed(false) };
  };
}
