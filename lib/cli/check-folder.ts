import { join } from "node:path";
import { authorCache, imageCache, makeAuthorCache } from "@/lib/content/author-cache";
import { checkContent } from "@/lib/content/check/check";
import { CardCache } from "@/lib/content/load/card-cache";
import { parallelLoader } from "@/lib/content/threads/parallel-loader";

/** Fewer lessons are parsed in about a second, which is not worth a folder beside the author's own. */
const LESSONS_WORTH_CACHING = 30;

/** To check one lesson takes every lesson's ids and terms, so a large folder keeps those for the next check. */
export const checkFolder: typeof checkContent = (options) => {
  // Apart from those of `publish`, which reads lessons by stricter rules.
  const cache = new CardCache(join(authorCache(options.root), "check"));
  return checkContent({
    ...options,
    cache,
    loader: parallelLoader(),
    imagesDir: ({ root, datasets }) => imageCache(root, datasets),
    onLoad(content) {
      if (content.lessons.size > LESSONS_WORTH_CACHING && makeAuthorCache(content.root)) cache.save(content);
    },
  });
};
