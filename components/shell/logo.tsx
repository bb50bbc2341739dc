/** Two presses of "play". */
export function Logo() {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" strokeLinejoin="round" strokeWidth="2" className="size-6 shrink-0">
      <path d="M12.5 5.5v13l9.5-6.5z" className="fill-twice stroke-twice" />
      <path d="M2 5.5v13l9.5-6.5z" className="fill-accent stroke-accent" />
    </svg>
  );
}
