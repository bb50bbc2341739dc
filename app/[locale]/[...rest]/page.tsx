import { notFound } from "next/navigation";

/** Brings unknown addresses inside the layout, so that they are refused in the reader's language. */
export default function UnknownPage() {
  notFound();
}
