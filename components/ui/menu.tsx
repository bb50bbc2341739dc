"use client";

import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { Button, type ButtonLook } from "./button";
import { useHydrated } from "./use-hydrated";

interface MenuProps extends ButtonLook {
  /** What the button shows. */
  trigger: ReactNode;
  /** The button's accessible name, if `trigger` has no text. */
  label?: string;
  align?: "start" | "end";
  children: ReactNode;
}

/** A button that discloses a short list of links and buttons, which Tab walks through. */
export function Menu({
  trigger,
  label,
  align = "end",
  children,
  variant = "ghost",
  size = "sm",
  className,
}: MenuProps) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const listId = useId();

  // Where the button has wrapped to the other edge of a phone, the list would hang out of the window.
  useLayoutEffect(() => {
    if (!open || !list.current) return;
    list.current.style.translate = "";
    const { left, right } = list.current.getBoundingClientRect();
    list.current.style.translate = `${Math.max(20 - left, Math.min(0, innerWidth - right))}px`;
  }, [open]);

  useEffect(() => {
    if (!open) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const within = (element: Element | null, event: Event) =>
      element !== null && event.composedPath().includes(element);
    const close = () => {
      if (list.current?.contains(document.activeElement)) button.current?.focus();
      setOpen(false);
    };
    addEventListener("click", (event) => within(button.current, event) || close(), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && close(), { signal });
    // Safari gives a pressed button no focus. It goes to a part that holds the menu, before the click has come.
    const holdsMenu = ({ target }: Event) => target instanceof Node && target.contains(list.current);
    const isOwn = (event: Event) => within(button.current, event) || within(list.current, event) || holdsMenu(event);
    addEventListener("focusin", (event) => isOwn(event) || close(), { signal });
    return () => listeners.abort();
  }, [open]);

  return (
    <div className="relative flex">
      <Button
        ref={button}
        {...{ variant, size, className }}
        disabled={!useHydrated()}
        aria-label={label}
        aria-expanded={open}
        aria-controls={listId}
        onClick={() => setOpen(!open)}
      >
        {trigger}
      </Button>
      <div
        ref={list}
        id={listId}
        hidden={!open}
        // At once, so that a dialog which the item opens gives the focus back to the button.
        onClickCapture={() => button.current?.focus()}
        className={clsx(
          "absolute top-full z-40 mt-1.5 min-w-48 rounded-card border bg-surface p-1.5 shadow-float",
          align === "end" ? "right-0" : "left-0",
        )}
      >
        {children}
      </div>
    </div>
  );
}

export function MenuItem({ className, ...props }: ComponentProps<"button">) {
  return <button type="button" className={clsx("menu-item", className)} {...props} />;
}

export function MenuLink({ className, ...props }: ComponentProps<"a">) {
  return <a className={clsx("menu-item", className)} {...props} />;
}
