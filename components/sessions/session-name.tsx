import "./sessions.css";

/** A session's name in its colour, which goes by its place among `names`. */
export function SessionName({ name, names }: { name: string; names: readonly string[] }) {
  return (
    <span className="session-name" data-hue={names.indexOf(name) % 3} title={name}>
      {name}
    </span>
  );
}
