import { Select } from "@/components/ui/field";

interface Props {
  label: string;
  paths: readonly string[];
  /** What the lab shows without a file. Its value is empty. */
  otherwise: string;
  value: string;
  onChange: (path: string) => void;
}

/** Which of the user's files a lab shows. Nothing, while none of them suits it. */
export function FileChoice({ label, paths, otherwise, value, onChange }: Props) {
  if (paths.length === 0) return null;
  return (
    <Select label={label} hideLabel className="w-72" value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">{otherwise}</option>
      {paths.map((path) => (
        <option key={path} value={path}>
          {path}
        </option>
      ))}
    </Select>
  );
}
