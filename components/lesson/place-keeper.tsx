"use client";

import { Component } from "react";
import { readStored, writeStored } from "@/components/ui/browser-storage";
import { currentPlace, type Place, returnTo } from "./reading-place";

const storageKey = () => `place:${location.pathname}`;

/** Signing in leaves the page, by a link that names it as the one to come back to. */
function noteDeparture({ target }: MouseEvent): void {
  if (target instanceof Element && target.closest('a[href*="?next="]'))
    writeStored(storageKey(), JSON.stringify(currentPlace()), "sessionStorage");
}

function placeOfDeparture(): Place | null {
  const stored = readStored(storageKey(), "sessionStorage");
  writeStored(storageKey(), null, "sessionStorage");
  return JSON.parse(stored ?? "null");
}

/** Returns the way back to what is on screen. A lab outlives a redraw, so someone at work in one is held to it. */
function holdPlace(): () => void {
  const topOf = (element: Element) => element.getBoundingClientRect().top;
  const toolbar = [...document.querySelectorAll(".lab-toolbar")].find(
    (bar) => topOf(bar) > 0 && topOf(bar) < innerHeight,
  );
  const [top, place] = [toolbar ? topOf(toolbar) : 0, currentPlace()];
  return () => place && (toolbar?.isConnected ? scrollBy(0, topOf(toolbar) - top) : returnTo(place));
}

/** Keeps the reader's place through a switch of language and a sign-in. Only a class can measure ahead of a redraw. */
export class PlaceKeeper extends Component<{ locale: string }> {
  override componentDidMount() {
    const place = placeOfDeparture();
    if (place && scrollY === 0) returnTo(place);
    addEventListener("click", noteDeparture);
  }

  override componentWillUnmount() {
    removeEventListener("click", noteDeparture);
  }

  override getSnapshotBeforeUpdate(before: { locale: string }) {
    return before.locale === this.props.locale ? null : holdPlace();
  }

  override componentDidUpdate(_props: unknown, _state: unknown, goBack: (() => void) | null) {
    goBack?.();
  }

  override render() {
    return null;
  }
}
