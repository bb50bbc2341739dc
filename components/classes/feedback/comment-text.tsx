import { CodeSpan } from "@/components/ui/sentence";
import { commentParts } from "./comment-parts";

/** With `inOneLine`, a block of code flows with the text. */
export function CommentText({ text, inOneLine }: { text: string; inOneLine?: boolean }) {
  const blockLook = inOneLine ? "mr-1" : "my-1 block px-2 py-1.5";
  return commentParts(text).map((part, index) => {
    if (part.kind === "text") return part.text;
    return (
      <CodeSpan key={index} className={part.kind === "block" ? blockLook : undefined}>
        {part.text}
      </CodeSpan>
    );
  });
}
