import { type ComponentType, type ReactNode, useCallback, useRef } from "react";
import { loadMessages } from "@/components/i18n/load-messages";
import { MoreMessages } from "@/components/i18n/more-messages";
import { useLanguage } from "@/components/i18n/use-language";
import type { Area } from "@/lib/i18n/messages";
import { holdPageHeight } from "./hold-page-height";
import { LoadFailure } from "./load-failure";
import { useDeferredLoad } from "./use-deferred-load";

/**
 * Makes a component whose code and messages load after the lesson's text. Until then it shows its children: a
 * placeholder of the same size, rendered on the server. The component gets them too, in case it has more to wait for.
 * Call it at the top of a "use client" file.
 */
export function lazyLab<Props extends object>(loadComponent: () => Promise<ComponentType<Props>>, areas: Area[]) {
  return function LazyLab({ props, children }: { props: Props; children: ReactNode }) {
    const locale = useLanguage();
    const frame = useRef<HTMLDivElement>(null);
    const setFrame = useCallback((element: HTMLDivElement | null) => {
      frame.current = element;
      // React lets go of the placeholder while it is still on the page.
      if (!element) holdPageHeight();
    }, []);
    const load = useCallback(() => Promise.all([loadComponent(), loadMessages(locale, areas)]), [locale]);
    const loaded = useDeferredLoad(frame, load);

    if (loaded.status === "ready") {
      const [Component, messages] = loaded.value;
      return (
        <MoreMessages messages={messages}>
          <Component {...props}>{children}</Component>
        </MoreMessages>
      );
    }
    return (
      <div ref={setFrame} className="relative">
        {children}
        {loaded.status === "failed" && (
          <LoadFailure onRetry={loaded.retry} className="absolute inset-x-3 top-3 in-data-lab-dialog:top-12" />
        )}
      </div>
    );
  };
}
